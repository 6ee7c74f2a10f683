name: Collar and shoulder guards
type: armor
icon: game-icons:shoulder-armor
zones: [neck, shoulder]
armorLevel: 2
armorAbsorbs: 4
weight: 1.5
description: Soft armour for the neck and upper arms.
source: Our addition. The rules give it no figures.
estimates: [zones, armorLevel, armorAbsorbs, weight]
