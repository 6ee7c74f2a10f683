name: RGD-5
type: explosive
icon: game-icons:grenade
pain: 140
ldv: +2d4
shrapnel: 1d4
weight: 3
value: 400
description: A light fragmentation grenade.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
