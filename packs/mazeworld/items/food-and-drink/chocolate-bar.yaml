name: Chocolate bar
type: item
icon: game-icons:chocolate-bar
nutrition: 350
weight: 0.1
value: 10
description: A snack that weighs next to nothing.
source: Our addition. Its figures are estimated by a model.
estimates: [nutrition, weight, value]
