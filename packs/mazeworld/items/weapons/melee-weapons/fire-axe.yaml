name: Fire axe
type: weapon
icon: game-icons:fire-axe
range: melee
damageType: sharp
skill: Axes
attacks: 2
attacksPerLevel: 1
pain: { C1: 75, C2: 71, A1: 56, A2: 45, A3: 34, A4: 15, A5: 4 }
ldv: "+5"
weight: 14
value: 300
description: Slow to swing, and hard on limbs.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
