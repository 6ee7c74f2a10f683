name: Plate carrier
type: armor
icon: game-icons:armor-vest
zones: [torso]
armorLevel: 4
armorAbsorbs: 9
weight: 8
description: It holds assault rifle rounds.
source: Our addition. The rules give it no figures.
estimates: [zones, armorLevel, armorAbsorbs, weight]
