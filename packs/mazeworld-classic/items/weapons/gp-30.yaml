name: GP-30
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 40mm caseless
capacity: 1
skill: Grenade launchers
weight: 4
value: 1500
description: A muzzle-loaded grenade launcher.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
