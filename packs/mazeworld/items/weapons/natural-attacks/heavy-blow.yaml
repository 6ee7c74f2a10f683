name: Heavy blow
type: weapon
icon: game-icons:punch
natural: true
range: melee
damageType: blunt
attacks: 1
speed: 26
ldv: "+3"
pain: { C1: 44, C2: 40, A1: 35, A2: 29, A3: 22, A4: 11, A5: 2 }
description: A construct's slow, heavy blow.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
