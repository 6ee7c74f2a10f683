name: Night vision goggles
type: gear
icon: game-icons:night-vision
slot: face
nightVision: true
weight: 1
value: 500
description: While they are on, a flashbang blinds for twice as long.
source: http://old.mazeworld.net/wiki/Night_vision_goggles
