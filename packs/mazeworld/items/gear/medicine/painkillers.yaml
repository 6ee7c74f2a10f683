name: Painkillers
type: gear
icon: game-icons:medicine-pills
relievesPain: 25
weight: 0.1
value: 80
description: Dull the Pain, and mend nothing.
source: Our addition. Its figures are estimated by a model.
estimates: [relievesPain, weight, value]
