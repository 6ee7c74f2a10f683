name: Spear
type: weapon
icon: game-icons:spear-feather
range: melee
damageType: piercing
skill: Polearms
pain: { C1: 32, C2: 29, A1: 26, A2: 21, A3: 16, A4: 8, A5: 2 }
ldv: "+2"
weight: 6
value: 200
description: A steel point on a long shaft.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
