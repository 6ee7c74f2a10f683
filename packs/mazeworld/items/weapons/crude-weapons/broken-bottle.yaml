name: Broken bottle
type: weapon
icon: game-icons:broken-bottle
range: melee
damageType: sharp
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 18, C2: 17, A1: 14, A2: 11, A3: 8, A4: 4, A5: 1 }
ldv: "-1"
weight: 2
value: 5
description: The neck of a bottle, with a jagged edge.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv]
