name: 7.62x51mm rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 7.62x51mm
quantity: 100
weight: 0.05
value: 7
description: Full-power cartridges, for rifles and machine guns.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
