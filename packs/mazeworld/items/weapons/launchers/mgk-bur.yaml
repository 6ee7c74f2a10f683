name: MGK Bur
type: weapon
icon: game-icons:missile-launcher
calibre: Bur
skill: Rocket launchers
capacity: 1
weight: 5
value: 3500
fireMode: single-shot
description: A small grip and sight that takes one sealed rocket at a time.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
