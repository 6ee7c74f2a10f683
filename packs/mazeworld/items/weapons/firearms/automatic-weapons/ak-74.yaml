name: AK-74
type: weapon
icon: game-icons:ak47
calibre: 5.45x39mm
capacity: 30
skill: Automatic rifle
attacks: 15
failure: eject
fireMode: full-auto
weight: 9
value: 1100
description: The AKM's successor, with a lighter round.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, failure, weight, value]
