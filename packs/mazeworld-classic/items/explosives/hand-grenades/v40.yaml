name: V40
type: explosive
icon: game-icons:grenade
pain: 70
ldv: +1d6
shrapnel: 1d3
weight: 1
value: 250
description: A fragmentation grenade the size of a golf ball. It maims more often than it kills.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
