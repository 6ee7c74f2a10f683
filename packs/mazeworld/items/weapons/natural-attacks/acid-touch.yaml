name: Acid touch
type: weapon
icon: game-icons:acid
natural: true
range: melee
damageType: special
attacks: 1
speed: 14
ldv: "+2"
pain: { C1: 7, C2: 7, A1: 7, A2: 7, A3: 7, A4: 7, A5: 7 }
description: A blob's acid, which no armor stops.
source: Our addition. Its figures are estimated by a model.
estimates: [attacks, speed, ldv, pain]
