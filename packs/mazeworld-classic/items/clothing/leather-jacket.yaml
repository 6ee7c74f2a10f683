name: Leather jacket
type: armor
icon: game-icons:moncler-jacket
slot: top
covers: [torso, left-arm, right-arm]
armorClass: light
resists: [sharp]
weight: 3
value: 150
description: Better than nothing.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, armorClass, resists]
