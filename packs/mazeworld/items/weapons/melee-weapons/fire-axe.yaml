name: Fire axe
type: weapon
icon: game-icons:fire-axe
range: melee
damageType: sharp
skill: Axes
pain: { C1: 40, C2: 36, A1: 32, A2: 26, A3: 20, A4: 10, A5: 2 }
ldv: "+4"
weight: 9
value: 300
description: Slow to swing, and hard on limbs.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
