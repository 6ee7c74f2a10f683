name: PMN-2
type: explosive
icon: game-icons:land-mine
delivery: planted
modes: [pressure]
pain: 160
ldv: 2d6+16
weight: 2
value: 550
description: A heavy anti-personnel mine, which often takes off a foot.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
