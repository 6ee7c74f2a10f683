name: Baseball bat
type: weapon
icon: game-icons:baseball-bat
range: melee
damageType: blunt
skill: Two-handed clubs
pain: { C1: 28, C2: 25, A1: 22, A2: 18, A3: 14, A4: 7, A5: 1 }
weight: 5
value: 100
description: A length of ash that breaks bones.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
