name: GM-94
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 43mm
skill: Grenade launchers
capacity: 4
failure: eject
weight: 12
value: 4500
fireMode: pump-action
description: A pump-action launcher for close quarters.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
