name: Police baton
type: weapon
icon: game-icons:telescopic-baton
range: melee
damageType: blunt
skill: One-handed clubs
attacks: 3
attacksPerLevel: 1
dualWield: true
pain: { C1: 28, C2: 27, A1: 20, A2: 14, A3: 7, A4: 1, A5: 0 }
ldv: "-1"
weight: 3
value: 100
description: A short club for one hand.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
