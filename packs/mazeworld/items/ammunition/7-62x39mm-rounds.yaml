name: 7.62x39mm rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 7.62x39mm
quantity: 60
weight: 0.04
value: 5
description: Assault rifle cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
