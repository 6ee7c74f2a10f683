name: Pipe bomb
type: explosive
icon: game-icons:unlit-bomb
pain: 110
ldv: 1d6+10
shrapnel: 1d3
weight: 3
value: 150
description: A capped pipe and a fuse. Crude and weak, but easy to come by.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
