name: Bite
type: weapon
icon: game-icons:fangs
natural: true
range: melee
damageType: sharp
attacks: 2
speed: 9
ldv: "-1"
pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 1 }
description: The jaws of a beast as large as a wolf.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
