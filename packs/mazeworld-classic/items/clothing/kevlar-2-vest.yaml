name: Kevlar-2 vest
type: armor
icon: game-icons:kevlar-vest
slot: body-armor
covers: [torso]
armorClass: kevlar-2
resists: [bullet]
weight: 5
value: 600
description: It blunts bullets and shrapnel. A blast ignores it.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, armorClass, resists]
