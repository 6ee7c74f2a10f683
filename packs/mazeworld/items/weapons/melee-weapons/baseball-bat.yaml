name: Baseball bat
type: weapon
icon: game-icons:baseball-bat
range: melee
damageType: blunt
skill: Two-handed clubs
attacks: 2
attacksPerLevel: 1
pain: { C1: 38, C2: 36, A1: 27, A2: 19, A3: 10, A4: 2, A5: 0 }
weight: 9
value: 100
description: A length of ash that breaks bones.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
