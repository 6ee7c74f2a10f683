name: Leather jacket
type: armor
icon: game-icons:moncler-jacket
slot: top
covers: [torso, left-arm, right-arm]
armorClass: C2
resists: [sharp]
weight: 3
value: 150
description: It turns a shallow cut.
source: Our addition. Its figures are estimated by a model.
estimates: [armorClass, resists, weight, value]
