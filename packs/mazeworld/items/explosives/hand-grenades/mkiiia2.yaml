name: MkIIIA2
type: explosive
icon: game-icons:flash-grenade
pain: 175
ldv: 2d6+15
weight: 3
value: 500
description: "A concussion grenade in a fibre case: a heavy blast and no shrapnel."
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
