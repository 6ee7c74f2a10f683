name: M34
type: explosive
icon: game-icons:fire-bomb
pain: 90
ldv: +1d4
incendiary: true
weight: 4
value: 800
description: An HE/Incendiary grenade. Everyone that it hits is set on fire.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
