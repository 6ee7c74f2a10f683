name: .30-30 rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .30-30
quantity: 20
pain: { C1: 110, C2: 99, A1: 88, A2: 72, A3: 55, A4: 28, A5: 8 }
ldv: "+4"
recoil: 3
weight: 0.02
value: 5
description: Cartridges for lever-action rifles.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
