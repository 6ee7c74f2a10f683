name: Claws
type: weapon
icon: game-icons:claw-slashes
natural: true
range: melee
damageType: sharp
attacks: 4
speed: 5
ldv: "-1"
pain: { unarmored: 15, light: 14, hardskin: 14, kevlar-2: 9, kevlar-3: 8, kevlar-4: 5, hev: 3 }
description: The claws or talons of a beast as large as a wolf.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
