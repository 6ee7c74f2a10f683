name: Stone
type: weapon
icon: game-icons:rock
range: melee
damageType: blunt
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 18, C2: 17, A1: 13, A2: 9, A3: 5, A4: 1, A5: 0 }
ldv: "-2"
weight: 2
value: 1
description: A rock that fits the fist.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv, value]
