name: .380 ACP rounds
type: ammunition
icon: game-icons:bullets
calibre: .380 ACP
quantity: 50
pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 2 }
recoil: 1
weight: 0.01
value: 1
description: Cartridges for pocket guns.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
