name: Punch
type: weapon
icon: game-icons:punch
natural: true
range: melee
damageType: blunt
skill: Martial arts
attacks: 2
speed: 3
ldv: "-3"
pain: { C1: 10, C2: 9, A1: 8, A2: 7, A3: 5, A4: 3, A5: 1 }
description: A bare fist.
source: http://mazeworld.net/wiki/Humans
estimates: [attacks, speed, ldv, pain]
