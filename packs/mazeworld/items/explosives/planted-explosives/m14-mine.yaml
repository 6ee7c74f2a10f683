name: M14 mine
type: explosive
icon: game-icons:land-mine
delivery: planted
modes: [pressure]
pain: 70
ldv: 1d6+9
weight: 1
value: 200
description: A tiny pressure mine, made to maim a foot.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
