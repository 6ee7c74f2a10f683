name: 9x19mm rounds
type: ammunition
icon: game-icons:bullets
calibre: 9x19mm
quantity: 34
weight: 0.02
value: 3
description: Plain ammunition, which does its weapon's damage.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
