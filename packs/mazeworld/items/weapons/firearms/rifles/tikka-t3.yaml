name: Tikka T3
type: weapon
icon: game-icons:winchester-rifle
calibre: .260 Remington
capacity: 5
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 9
value: 750
description: A bolt-action target rifle.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
