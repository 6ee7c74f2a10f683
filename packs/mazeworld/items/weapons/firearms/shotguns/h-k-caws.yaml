name: H&K CAWS
type: weapon
icon: game-icons:famas
calibre: 12 gauge CAWS
capacity: 10
skill: Semi-auto shotgun
failure: eject
fireMode: semi-automatic
weight: 14
value: 2800
description: An experimental combat shotgun, with shells of its own.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
