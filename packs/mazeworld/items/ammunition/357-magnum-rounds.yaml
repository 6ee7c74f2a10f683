name: .357 Magnum rounds
type: ammunition
icon: game-icons:bullets
calibre: .357 Magnum
quantity: 18
weight: 0.03
value: 5
description: Revolver cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
