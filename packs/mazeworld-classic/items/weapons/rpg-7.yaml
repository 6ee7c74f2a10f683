name: RPG-7
type: weapon
icon: game-icons:missile-launcher
calibre: RPG-7
capacity: 1
skill: Rocket launchers
weight: 16
value: 4000
description: A reloadable rocket launcher.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
