name: Night vision goggles
type: gear
icon: game-icons:night-vision
slot: face
nightVision: true
weight: 1
value: 500
description: They see in the dark. While they are switched on, a flashbang blinds their wearer for twice as long.
source: http://mazeworld.net/w/index.php?title=Key_items&oldid=7294
estimates: [weight, value]
