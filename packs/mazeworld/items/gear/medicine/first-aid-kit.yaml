name: First aid kit
type: gear
icon: game-icons:first-aid-kit
relievesPain: 20
closesWounds: 3
weight: 2
value: 250
description: Dressings and a painkiller, for one patient.
source: Our addition. Its figures are estimated by a model.
estimates: [relievesPain, closesWounds, weight, value]
