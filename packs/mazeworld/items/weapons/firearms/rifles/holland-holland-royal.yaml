name: Holland & Holland Royal
type: weapon
icon: game-icons:blunderbuss
calibre: .577 Nitro Express
capacity: 2
skill: Single shot
fireMode: single-shot
multiplier: 2
weight: 14
value: 4000
description: A double-barrelled rifle for elephants.
source: Our addition. Its figures are estimated by a model.
estimates: [skill, multiplier, failure, weight, value]
