name: QBZ-95
type: weapon
icon: game-icons:famas
calibre: 5.8x42mm
capacity: 30
skill: Automatic rifle
attacks: 15
failure: eject
fireMode: full-auto
weight: 9
value: 1300
description: A Chinese assault rifle, with its magazine behind the grip.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, failure, weight, value]
