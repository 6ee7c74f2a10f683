name: Combat knife
type: weapon
icon: game-icons:bowie-knife
range: melee
damageType: sharp
skill: Knives
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 28, C2: 27, A1: 21, A2: 17, A3: 13, A4: 6, A5: 1 }
ldv: "+1"
weight: 1
value: 150
description: A fixed blade, quick in the hand.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
