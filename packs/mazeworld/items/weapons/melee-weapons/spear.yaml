name: Spear
type: weapon
icon: game-icons:spear-feather
range: melee
damageType: piercing
skill: Staff/Pole
attacks: 2
attacksPerLevel: 1
pain: { C1: 55, C2: 52, A1: 41, A2: 33, A3: 25, A4: 11, A5: 3 }
ldv: "+3"
weight: 9
value: 200
description: A steel point on a long shaft.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
