name: Bottle of beer
type: item
icon: game-icons:beer-bottle
nutrition: 150
hydration: 150
inebriation: 5
weight: 1
value: 15
description: It takes the edge off a hard day. Each 1% of Inebriation removes 4% Stress.
source: Our addition. Its figures are estimated by a model.
estimates: [nutrition, hydration, inebriation, weight, value]
