name: Padded trousers
type: armor
icon: game-icons:trousers
slot: bottom
covers: [hips, left-leg, right-leg]
armorClass: hardskin
weight: 3
value: 200
description: Thick work trousers.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, armorClass]
