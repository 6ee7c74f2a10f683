name: M202 FLASH
type: weapon
icon: game-icons:missile-pod
calibre: M74
skill: Rocket launchers
capacity: 4
weight: 14
value: 7500
description: Four tubes of incendiary rockets in a box.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
