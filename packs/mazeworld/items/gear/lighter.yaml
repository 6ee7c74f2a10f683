name: Lighter
type: item
icon: game-icons:lighter
weight: 0.1
value: 20
description: A flame for a Molotov cocktail. The system takes one for granted, so carrying it is a matter of story.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
