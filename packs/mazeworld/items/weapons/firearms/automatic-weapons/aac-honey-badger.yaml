name: AAC Honey Badger
type: weapon
icon: game-icons:ak47u
calibre: .300 AAC Blackout
capacity: 30
skill: Automatic rifle
attacks: 15
failure: eject
fireMode: full-auto
weight: 9
value: 1900
description: A very short, quiet carbine.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, failure, weight, value]
