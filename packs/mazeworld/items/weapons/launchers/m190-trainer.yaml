name: M190 trainer
type: weapon
icon: game-icons:missile-launcher
calibre: 35mm practice
skill: Rocket launchers
capacity: 1
weight: 6
value: 900
fireMode: single-shot
description: A spent LAW tube, fitted to fire practice rockets again and again.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
