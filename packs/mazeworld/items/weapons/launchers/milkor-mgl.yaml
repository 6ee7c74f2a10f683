name: Milkor MGL
type: weapon
icon: game-icons:revolver
calibre: 40mm NATO
skill: Grenade launchers
capacity: 6
attacks: 2
weight: 14
value: 7000
description: A revolver the size of a rifle, with six 40mm chambers.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, attacks, weight, value]
