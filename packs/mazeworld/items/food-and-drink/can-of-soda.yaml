name: Can of soda
type: item
icon: game-icons:soda-can
nutrition: 140
hydration: 175
weight: 0.5
value: 6
description: Sweet and fizzy.
source: Our addition. Its figures are estimated by a model.
estimates: [nutrition, hydration, weight, value]
