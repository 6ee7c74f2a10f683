name: Remington Model Seven
type: weapon
icon: game-icons:winchester-rifle
calibre: .300 RSAUM
capacity: 3
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 9
value: 900
description: A short bolt-action rifle with a magnum round.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
