name: .45 Colt rounds
type: ammunition
icon: game-icons:bullets
calibre: .45 Colt
quantity: 50
pain: { C1: 42, C2: 38, A1: 34, A2: 27, A3: 21, A4: 11, A5: 3 }
ldv: "+2"
recoil: 3
weight: 0.02
value: 2
description: Cartridges for old single-action revolvers.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
