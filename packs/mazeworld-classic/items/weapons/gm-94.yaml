name: GM-94
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 43mm VGM-93
capacity: 3
skill: Grenade launchers
weight: 11
value: 4000
description: A pump-action grenade launcher.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
