name: .38 Special rounds
type: ammunition
icon: game-icons:bullets
calibre: .38 Special
quantity: 50
pain: { C1: 24, C2: 22, A1: 19, A2: 16, A3: 12, A4: 6, A5: 2 }
recoil: 2
weight: 0.01
value: 1
description: Mild cartridges, which a .357 Magnum revolver also fires.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, recoil, weight, value]
