name: Peck
type: weapon
icon: game-icons:eagle-head
natural: true
range: melee
damageType: piercing
attacks: 2
speed: 9
ldv: "-1"
pain: { unarmored: 22, light: 21, hardskin: 20, kevlar-2: 13, kevlar-3: 11, kevlar-4: 7, hev: 4 }
description: The beak of a large bird.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
