name: AKM
type: weapon
icon: game-icons:ak47
calibre: 7.62x39mm
capacity: 30
skill: Assault rifles
pain: { C1: 44, C2: 40, A1: 35, A2: 29, A3: 22, A4: 11, A5: 2 }
ldv: "+3"
attacks: 4
failure: eject
weight: 9
value: 2600
description: A rugged assault rifle.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
