name: Acid touch
type: weapon
icon: game-icons:acid
natural: true
range: melee
damageType: special
attacks: 1
speed: 14
ldv: "+2"
pain: { unarmored: 7, light: 7, hardskin: 7, kevlar-2: 7, kevlar-3: 7, kevlar-4: 7, hev: 7 }
description: A blob's acid, which no armor stops.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
