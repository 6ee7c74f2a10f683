name: M67
type: explosive
icon: game-icons:grenade
pain: 180
ldv: +2d6
shrapnel: 1d6
weight: 3
value: 500
description: A fragmentation grenade. Everyone on the Side takes its Pain and some shrapnel.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
