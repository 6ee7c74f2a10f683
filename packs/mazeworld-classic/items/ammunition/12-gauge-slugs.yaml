name: 12 gauge slugs
type: ammunition
icon: game-icons:shotgun-rounds
calibre: 12 gauge
quantity: 18
weight: 0.05
value: 6
description: Plain ammunition, which does its weapon's damage.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
