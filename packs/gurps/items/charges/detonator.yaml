name: Detonator
type: detonator
icon: game-icons:walkie-talkie
weight: 1
description: Sets off the charges that were planted with it, for whoever holds it.
source: The rules for explosions give no detonator. Its weight is our estimate.
estimates: [weight]
