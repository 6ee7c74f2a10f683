name: Meat fork
type: weapon
icon: game-icons:evil-fork
range: melee
damageType: piercing
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 14, C2: 13, A1: 11, A2: 8, A3: 6, A4: 3, A5: 1 }
ldv: "-1"
weight: 1
value: 4
description: A carving fork with two long tines.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv, value]
