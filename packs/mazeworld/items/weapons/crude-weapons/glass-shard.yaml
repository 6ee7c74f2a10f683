name: Glass shard
type: weapon
icon: game-icons:shattered-glass
range: melee
damageType: sharp
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 14, C2: 13, A1: 11, A2: 8, A3: 6, A4: 3, A5: 1 }
ldv: "-2"
weight: 1
value: 1
description: A sliver of window, better than nothing.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv]
