name: Claws
type: weapon
icon: game-icons:claw-slashes
natural: true
range: melee
damageType: sharp
attacks: 4
speed: 5
ldv: "-1"
pain: { C1: 15, C2: 14, A1: 12, A2: 10, A3: 8, A4: 4, A5: 1 }
description: The claws or talons of a beast as large as a wolf.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
