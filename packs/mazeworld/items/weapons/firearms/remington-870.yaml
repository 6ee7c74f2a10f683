name: Remington 870
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 6
skill: Shotguns
pain: { C1: 55, C2: 50, A1: 44, A2: 36, A3: 28, A4: 14, A5: 3 }
ldv: "+4"
attacks: 2
failure: eject
weight: 8
value: 1500
description: A pump-action shotgun. Its figures are for slugs; it also fires FRAG-12.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
