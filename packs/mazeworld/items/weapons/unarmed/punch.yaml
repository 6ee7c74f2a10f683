name: Punch
type: weapon
icon: game-icons:punch
natural: true
range: melee
damageType: blunt
skill: Martial arts
attacks: 2
speed: 1
ldv: "-3"
pain: { C1: 12, C2: 12, A1: 9, A2: 6, A3: 3, A4: 1, A5: 0 }
attacksPerLevel: 1
description: A bare fist.
source: http://mazeworld.net/w/index.php?title=Unarmed_combat&oldid=7791
