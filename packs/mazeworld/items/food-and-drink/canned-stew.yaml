name: Canned stew
type: item
icon: game-icons:canned-fish
nutrition: 700
hydration: 50
weight: 1
value: 15
description: One solid meal.
source: Our addition. Its figures are estimated by a model.
estimates: [nutrition, hydration, weight, value]
