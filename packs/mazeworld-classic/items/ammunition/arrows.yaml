name: Arrows
type: ammunition
icon: game-icons:broadhead-arrow
calibre: Arrow
quantity: 12
weight: 0.1
value: 10
description: Plain ammunition, which does its weapon's damage.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
