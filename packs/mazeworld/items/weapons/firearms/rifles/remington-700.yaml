name: Remington 700
type: weapon
icon: game-icons:winchester-rifle
calibre: 7.62x51mm
capacity: 4
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 9
value: 750
description: A bolt-action hunting rifle.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
