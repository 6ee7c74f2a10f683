name: MP5
type: weapon
icon: game-icons:mp5
calibre: 9x19mm
capacity: 30
skill: Submachine guns
pain: { C1: 29, C2: 26, A1: 23, A2: 19, A3: 15, A4: 7, A5: 1 }
attacks: 6
failure: eject
weight: 7
value: 2400
description: A steady submachine gun that shares the Glock's ammunition.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
