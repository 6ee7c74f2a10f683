name: Combat helmet
type: armor
icon: game-icons:brodie-helmet
slot: headgear
covers: [head]
armorClass: A2
resists: [blunt, sharp]
weight: 5
value: 300
description: It guards the head and leaves the face free.
source: Our addition. Its figures are estimated by a model.
estimates: [armorClass, resists, weight, value]
