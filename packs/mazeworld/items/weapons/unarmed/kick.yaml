name: Kick
type: weapon
icon: game-icons:boot-kick
natural: true
range: melee
damageType: blunt
skill: Martial arts
speed: 5
ldv: "-1"
pain: { C1: 25, C2: 24, A1: 18, A2: 12, A3: 6, A4: 1, A5: 0 }
attacks: 2
attacksPerLevel: 1
description: Slower than a punch, and heavier.
source: http://mazeworld.net/w/index.php?title=Unarmed_combat&diff=7793&oldid=7792
estimates: [speed]
