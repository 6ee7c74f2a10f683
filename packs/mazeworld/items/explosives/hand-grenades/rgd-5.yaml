name: RGD-5
type: explosive
icon: game-icons:flash-grenade
pain: 120
ldv: 2d6+8
shrapnel: 1d4
weight: 2
value: 350
description: A cheap, thin-walled fragmentation grenade.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
