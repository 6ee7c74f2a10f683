name: Winchester Model 70
type: weapon
icon: game-icons:winchester-rifle
calibre: .243 Winchester
capacity: 5
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 9
value: 650
description: A light bolt-action deer rifle.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
