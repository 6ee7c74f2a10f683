name: Combat trousers
type: armor
icon: game-icons:armored-pants
slot: bottom
covers: [hips, left-leg, right-leg]
armorClass: C2
weight: 2
value: 100
description: Tough cloth for the hips and legs.
source: Our addition. Its figures are estimated by a model.
estimates: [armorClass, weight, value]
