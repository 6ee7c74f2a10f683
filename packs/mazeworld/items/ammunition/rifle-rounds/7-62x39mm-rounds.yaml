name: 7.62x39mm rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 7.62x39mm
quantity: 60
pain: { C1: 95, C2: 86, A1: 76, A2: 62, A3: 48, A4: 24, A5: 7 }
ldv: "+4"
recoil: 3
weight: 0.02
value: 4
description: Assault rifle cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
