name: C4 charge, mini
type: explosive
icon: game-icons:dynamite
delivery: planted
pain: 120
ldv: +1d6
weight: 1
value: 100
description: A small block of plastic explosive, for its owner's detonator.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
