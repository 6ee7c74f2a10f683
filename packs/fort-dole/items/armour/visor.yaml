name: Ballistic visor
type: armor
icon: game-icons:visored-helm
zones: [face]
armorLevel: 2
armorAbsorbs: 4
weight: 1.4
description: It covers the face.
source: Our addition. The rules give it no figures.
estimates: [zones, armorLevel, armorAbsorbs, weight]
