name: 7.62x54mmR rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 7.62x54mmR
quantity: 20
pain: { C1: 150, C2: 135, A1: 120, A2: 98, A3: 75, A4: 38, A5: 11 }
ldv: "+5"
recoil: 4
weight: 0.03
value: 6
description: Old Russian rifle cartridges.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
