name: Combat helmet
type: armor
icon: game-icons:brodie-helmet
slot: headgear
covers: [head]
armorClass: kevlar-2
resists: [blunt, sharp]
weight: 3
value: 450
description: An open helmet.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, armorClass, resists]
