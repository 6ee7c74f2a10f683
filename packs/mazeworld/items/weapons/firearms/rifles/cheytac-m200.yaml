name: CheyTac M200
type: weapon
icon: game-icons:musket
calibre: .408 CheyTac
capacity: 7
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 26
value: 5000
description: A very heavy bolt-action rifle. One hit kills nearly anything.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
