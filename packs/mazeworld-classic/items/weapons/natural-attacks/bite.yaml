name: Bite
type: weapon
icon: game-icons:fangs
natural: true
range: melee
damageType: sharp
attacks: 2
speed: 9
ldv: "-1"
pain: { unarmored: 20, light: 19, hardskin: 18, kevlar-2: 12, kevlar-3: 10, kevlar-4: 6, hev: 4 }
description: The jaws of a beast as large as a wolf.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
