name: Combat knife
type: weapon
icon: game-icons:bowie-knife
range: melee
damageType: sharp
skill: Knives
pain: { unarmored: 20, light: 19, hardskin: 18, kevlar-2: 12, kevlar-3: 10, kevlar-4: 6, hev: 4 }
ldv: "+0"
attacks: 2
weight: 1
value: 150
description: A fighting knife.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value, attacks]
