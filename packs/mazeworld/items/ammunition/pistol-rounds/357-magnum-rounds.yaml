name: .357 Magnum rounds
type: ammunition
icon: game-icons:bullets
calibre: .357 Magnum
quantity: 18
pain: { C1: 45, C2: 41, A1: 36, A2: 29, A3: 23, A4: 11, A5: 3 }
ldv: "+2"
recoil: 3
weight: 0.02
value: 2
description: Revolver cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
