name: Heavy blow
type: weapon
icon: game-icons:punch
natural: true
range: melee
damageType: blunt
attacks: 1
speed: 26
ldv: "+3"
pain: { unarmored: 44, light: 42, hardskin: 40, kevlar-2: 26, kevlar-3: 22, kevlar-4: 13, hev: 9 }
description: A construct's slow, heavy blow.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
