name: Machete
type: weapon
icon: game-icons:machete
range: melee
damageType: sharp
skill: One-handed swords
attacks: 3
attacksPerLevel: 1
dualWield: true
pain: { C1: 45, C2: 43, A1: 34, A2: 27, A3: 20, A4: 9, A5: 2 }
ldv: "+2"
weight: 3
value: 200
description: A long, heavy chopping blade.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
