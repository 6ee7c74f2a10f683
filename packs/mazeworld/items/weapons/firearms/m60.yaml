name: M60
type: weapon
icon: game-icons:machine-gun
calibre: 7.62x51mm
capacity: 100
skill: Machine guns
pain: { C1: 54, C2: 49, A1: 43, A2: 35, A3: 27, A4: 14, A5: 3 }
ldv: "+4"
attacks: 6
failure: feed
weight: 24
value: 6500
description: A belt-fed machine gun. A fumble jams the belt.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
