name: M60
type: weapon
icon: game-icons:machine-gun
calibre: 7.62x51mm
capacity: 100
skill: Machine guns
attacks: 20
failure: feed
fireMode: full-auto
weight: 22
value: 3500
description: A belt-fed machine gun. A fumble jams the belt.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, failure, weight, value]
