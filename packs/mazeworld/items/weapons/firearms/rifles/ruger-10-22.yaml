name: Ruger 10/22
type: weapon
icon: game-icons:lee-enfield
calibre: .22 Long Rifle
capacity: 10
skill: Semi-auto rifle
failure: eject
fireMode: semi-automatic
weight: 5
value: 250
description: A small semi-automatic rifle for rats and tin cans.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
