name: Ballistic helmet
type: armor
icon: game-icons:full-motorcycle-helmet
zones: [skull]
armorLevel: 2
armorAbsorbs: 5
weight: 1.5
description: It covers the skull, but not the face.
source: Our addition. The rules give it no figures.
estimates: [zones, armorLevel, armorAbsorbs, weight]
