name: Satchel charge
type: explosive
icon: game-icons:swap-bag
delivery: planted
modes: [timed]
pain: 320
ldv: 3d6+32
weight: 9
value: 800
description: A bag of demolition blocks with a timer of 0 to 9 turns.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
