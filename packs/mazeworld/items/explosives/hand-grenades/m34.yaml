name: M34
type: explosive
icon: game-icons:fire-bomb
incendiary: true
pain: 70
ldv: 1d6+6
weight: 4
value: 800
description: A white phosphorus grenade. Its small blast scatters fire across the Side.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
