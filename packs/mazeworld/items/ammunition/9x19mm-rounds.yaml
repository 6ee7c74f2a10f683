name: 9x19mm rounds
type: ammunition
icon: game-icons:bullets
calibre: 9x19mm
quantity: 34
weight: 0.02
value: 3
description: Pistol and submachine gun cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
