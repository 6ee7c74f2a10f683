name: Kick
type: weapon
icon: game-icons:boot-kick
natural: true
range: melee
damageType: blunt
skill: Martial arts
speed: 5
ldv: "-2"
pain: { C1: 16, C2: 14, A1: 13, A2: 10, A3: 8, A4: 4, A5: 1 }
description: Slower than a punch, and heavier.
source: http://mazeworld.net/wiki/Humans
estimates: [attacks, speed, ldv, pain]
