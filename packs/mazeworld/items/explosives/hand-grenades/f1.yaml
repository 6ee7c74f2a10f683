name: F1
type: explosive
icon: game-icons:flash-grenade
pain: 115
ldv: 2d6+7
shrapnel: 2d4
weight: 4
value: 400
description: An old cast-iron grenade, with a weak charge and a great deal of shrapnel.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
