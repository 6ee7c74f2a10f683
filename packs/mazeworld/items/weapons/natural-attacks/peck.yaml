name: Peck
type: weapon
icon: game-icons:eagle-head
natural: true
range: melee
damageType: piercing
attacks: 2
speed: 9
ldv: "-1"
pain: { C1: 22, C2: 20, A1: 18, A2: 14, A3: 11, A4: 6, A5: 1 }
description: The beak of a large bird.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
