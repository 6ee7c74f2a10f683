name: First aid kit
type: gear
icon: game-icons:first-aid-kit
relievesPain: 20
closesWounds: 8
weight: 2
value: 250
description: Closes wounds and eases Pain.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, closesWounds, relievesPain]
