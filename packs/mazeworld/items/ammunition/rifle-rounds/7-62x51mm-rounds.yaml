name: 7.62x51mm rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 7.62x51mm
quantity: 100
pain: { C1: 145, C2: 131, A1: 116, A2: 94, A3: 73, A4: 36, A5: 11 }
ldv: "+5"
recoil: 4
weight: 0.03
value: 6
description: Full-power cartridges, for rifles and machine guns.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
