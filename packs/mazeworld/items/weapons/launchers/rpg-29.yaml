name: RPG-29
type: weapon
icon: game-icons:missile-launcher
calibre: RPG-29
skill: Rocket launchers
capacity: 1
weight: 26
value: 8000
fireMode: single-shot
description: A very long, very slow launcher for very large rockets.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
