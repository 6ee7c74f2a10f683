name: Remington 870
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 6
skill: Shotguns
pain: { unarmored: 55, light: 53, hardskin: 48, kevlar-2: 33, kevlar-3: 26, kevlar-4: 18, hev: 11 }
ldv: "+4"
attacks: 2
failure: eject
weight: 8
value: 1500
description: A pump-action shotgun, for slugs or FRAG-12.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value, attacks, failure]
