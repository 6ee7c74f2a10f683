name: Punch
type: weapon
icon: game-icons:punch
natural: true
range: melee
damageType: blunt
skill: Martial arts
pain: { unarmored: 10, light: 10, hardskin: 9, kevlar-2: 6, kevlar-3: 5, kevlar-4: 3, hev: 2 }
ldv: "-4"
attacks: 2
speed: 3
description: A human's bare fists.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, speed]
