name: Bottle of water
type: item
icon: game-icons:water-bottle
hydration: 350
weight: 1
value: 8
description: Half a day's water.
source: Our addition. Its figures are estimated by a model.
estimates: [hydration, weight, value]
