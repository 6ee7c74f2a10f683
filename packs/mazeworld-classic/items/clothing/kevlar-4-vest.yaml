name: Kevlar-4 vest
type: armor
icon: game-icons:kevlar-vest
slot: body-armor
covers: [torso]
armorClass: kevlar-4
resists: [bullet]
weight: 12
value: 1700
description: It blunts bullets and shrapnel. A blast ignores it.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, armorClass, resists]
