name: V40
type: explosive
icon: game-icons:flash-grenade
pain: 110
ldv: 1d6+10
shrapnel: 1d4
weight: 1
value: 250
description: A fragmentation grenade no bigger than a golf ball.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
