name: Machete
type: weapon
icon: game-icons:machete
range: melee
damageType: sharp
skill: Swords
pain: { C1: 28, C2: 25, A1: 22, A2: 18, A3: 14, A4: 7, A5: 1 }
ldv: "+2"
weight: 3
value: 200
description: A long, heavy chopping blade.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
