name: Model 24
type: explosive
icon: game-icons:stick-grenade
pain: 150
ldv: 2d6+12
weight: 4
value: 300
description: A can of high explosive on a wooden handle.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
