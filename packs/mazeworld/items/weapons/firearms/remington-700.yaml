name: Remington 700
type: weapon
icon: game-icons:winchester-rifle
calibre: 7.62x51mm
capacity: 4
skill: Rifles
pain: { C1: 58, C2: 52, A1: 46, A2: 38, A3: 29, A4: 15, A5: 3 }
ldv: "+5"
weight: 10
value: 2200
description: "A bolt-action rifle: one heavy shot a turn."
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
