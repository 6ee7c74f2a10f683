name: Milkor MGL
type: weapon
icon: game-icons:revolver
calibre: 40mm NATO
skill: Grenade launchers
capacity: 6
weight: 14
value: 7000
fireMode: double-action
description: A revolver the size of a rifle, with six 40mm chambers.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
