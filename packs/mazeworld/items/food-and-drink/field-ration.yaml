name: Field ration
type: item
icon: game-icons:opened-food-can
nutrition: 2100
weight: 2
value: 60
description: A day's food for a human, in one box.
source: Our addition. Its figures are estimated by a model.
estimates: [nutrition, weight, value]
