name: Dynamite bundle
type: explosive
icon: game-icons:time-dynamite
delivery: planted
modes: [timed]
pain: 140
ldv: 2d6+10
weight: 3
value: 250
description: A few sticks taped to a kitchen timer.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
