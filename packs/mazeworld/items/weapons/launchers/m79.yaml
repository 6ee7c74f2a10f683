name: M79
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 40mm NATO
capacity: 1
skill: Grenade launchers
weight: 9
value: 2500
fireMode: single-shot
description: A break-action grenade launcher that holds one round. Its damage is the round's.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
