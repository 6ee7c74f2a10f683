name: Bandage
type: gear
icon: game-icons:bandage-roll
closesWounds: 1
weight: 0.1
value: 30
description: Closes one wound.
source: Our addition. Its figures are estimated by a model.
estimates: [closesWounds, weight, value]
