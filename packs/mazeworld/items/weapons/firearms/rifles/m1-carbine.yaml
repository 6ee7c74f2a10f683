name: M1 Carbine
type: weapon
icon: game-icons:lee-enfield
calibre: .30 Carbine
capacity: 15
skill: Semi-auto rifle
failure: eject
fireMode: semi-automatic
weight: 5
value: 700
description: A light semi-automatic carbine.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
