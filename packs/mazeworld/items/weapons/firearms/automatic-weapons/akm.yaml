name: AKM
type: weapon
icon: game-icons:ak47
calibre: 7.62x39mm
capacity: 30
skill: Automatic rifle
attacks: 15
failure: eject
fireMode: full-auto
weight: 9
value: 1100
description: A rugged assault rifle.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, failure, weight, value]
