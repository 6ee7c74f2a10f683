name: 7.62x39mm rounds
type: ammunition
icon: game-icons:bullets
calibre: 7.62x39mm
quantity: 60
weight: 0.03
value: 5
description: Plain ammunition, which does its weapon's damage.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
