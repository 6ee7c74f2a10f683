name: Ballistic shield
type: armor
icon: game-icons:riot-shield
zones: [torso, neck, face, skull, shoulder, thigh]
armorLevel: 3
armorAbsorbs: 12
weight: 8
shield: true
description: It protects only while it is held, and takes a hand.
source: Our addition. The rules give it no figures.
estimates: [zones, armorLevel, armorAbsorbs, weight]
