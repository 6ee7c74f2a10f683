name: Satchel charge
type: explosive
icon: game-icons:explosive-materials
delivery: planted
pain: 700
ldv: +6d6
weight: 9
value: 900
description: Enough plastic explosive to clear a Side of nearly anything.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
