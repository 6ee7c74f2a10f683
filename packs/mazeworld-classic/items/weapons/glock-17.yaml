name: Glock 17
type: weapon
icon: game-icons:glock
calibre: 9x19mm
capacity: 17
skill: Pistols
pain: { unarmored: 28, light: 27, hardskin: 25, kevlar-2: 17, kevlar-3: 13, kevlar-4: 9, hev: 6 }
ldv: "+0"
attacks: 3
failure: eject
weight: 3
value: 900
description: A service pistol.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value, attacks, failure]
