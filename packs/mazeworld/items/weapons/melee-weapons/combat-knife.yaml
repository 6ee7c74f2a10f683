name: Combat knife
type: weapon
icon: game-icons:bowie-knife
range: melee
damageType: sharp
skill: Knives
pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 1 }
attacks: 2
weight: 1
value: 150
description: A fixed blade, quick in the hand.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, weight, value]
