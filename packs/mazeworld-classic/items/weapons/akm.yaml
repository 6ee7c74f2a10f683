name: AKM
type: weapon
icon: game-icons:ak47
calibre: 7.62x39mm
capacity: 30
skill: Assault rifles
pain: { unarmored: 44, light: 42, hardskin: 39, kevlar-2: 26, kevlar-3: 21, kevlar-4: 14, hev: 9 }
ldv: "+3"
attacks: 4
failure: eject
weight: 9
value: 2600
description: An assault rifle.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value, attacks, failure]
