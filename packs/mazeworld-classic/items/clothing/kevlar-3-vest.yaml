name: Kevlar-3 vest
type: armor
icon: game-icons:kevlar-vest
slot: body-armor
covers: [torso]
armorClass: kevlar-3
resists: [bullet]
weight: 8
value: 1100
description: It blunts bullets and shrapnel. A blast ignores it.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, armorClass, resists]
