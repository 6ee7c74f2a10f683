name: MP5
type: weapon
icon: game-icons:mp5
calibre: 9x19mm
capacity: 30
skill: Submachine guns
attacks: 15
failure: eject
fireMode: full-auto
power: 1.2
weight: 5
value: 1200
description: A steady submachine gun that shares the Glock's ammunition. Its longer barrel adds a fifth to the damage.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, failure, weight, value]
