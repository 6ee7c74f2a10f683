name: Canteen of water
type: item
icon: game-icons:water-flask
hydration: 700
weight: 2
value: 15
description: A day's water for a human.
source: Our addition. Its figures are estimated by a model.
estimates: [hydration, weight, value]
