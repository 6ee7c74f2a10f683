name: Bread
type: item
icon: game-icons:bread
nutrition: 1050
weight: 1
value: 15
description: "A loaf: half a day's food."
source: Our addition. Its figures are estimated by a model.
estimates: [nutrition, weight, value]
