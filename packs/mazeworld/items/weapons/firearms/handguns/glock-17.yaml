name: Glock 17
type: weapon
icon: game-icons:glock
calibre: 9x19mm
capacity: 17
skill: Semi-auto pistol
failure: eject
fireMode: semi-automatic
dualWield: true
weight: 3
value: 450
description: A light, plain service pistol.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
