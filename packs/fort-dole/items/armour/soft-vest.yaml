name: Soft vest
type: armor
icon: game-icons:kevlar-vest
zones: [torso]
armorLevel: 2
armorAbsorbs: 5
weight: 2.5
description: It holds pistol rounds and buckshot.
source: Our addition. The rules give it no figures.
estimates: [zones, armorLevel, armorAbsorbs, weight]
