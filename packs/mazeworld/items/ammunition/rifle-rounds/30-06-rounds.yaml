name: .30-06 rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .30-06
quantity: 24
pain: { C1: 160, C2: 144, A1: 128, A2: 104, A3: 80, A4: 40, A5: 12 }
ldv: "+5"
recoil: 4
weight: 0.03
value: 7
description: Old American rifle cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
