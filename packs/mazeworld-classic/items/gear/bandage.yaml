name: Bandage
type: gear
icon: game-icons:bandage-roll
closesWounds: 2
weight: 0.1
value: 30
description: Closes two wounds.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, closesWounds]
