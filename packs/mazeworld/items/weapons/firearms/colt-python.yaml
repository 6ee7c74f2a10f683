name: Colt Python
type: weapon
icon: game-icons:revolver
calibre: .357 Magnum
capacity: 6
skill: Revolvers
pain: { C1: 38, C2: 34, A1: 30, A2: 25, A3: 19, A4: 10, A5: 2 }
ldv: "+2"
attacks: 2
weight: 3
value: 1300
description: A heavy revolver. A bad round costs only that shot.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
