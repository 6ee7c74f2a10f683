name: C4 charge, large
type: explosive
icon: game-icons:explosive-materials
delivery: planted
modes: [command]
pain: 450
ldv: 4d6+46
weight: 9
value: 900
description: Enough plastic explosive to clear a Side of nearly anything. Fired by a detonator.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
