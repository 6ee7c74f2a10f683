name: Benelli M4
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 7
skill: Semi-auto shotgun
failure: eject
fireMode: semi-automatic
weight: 9
value: 1400
description: A semi-automatic shotgun.
source: Our addition. Its figures are estimated by a model.
estimates: [failure, weight, value]
