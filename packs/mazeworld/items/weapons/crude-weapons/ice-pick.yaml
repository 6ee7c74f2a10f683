name: Ice pick
type: weapon
icon: game-icons:stiletto
range: melee
damageType: piercing
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 18, C2: 17, A1: 14, A2: 11, A3: 8, A4: 4, A5: 1 }
weight: 1
value: 10
description: A steel spike with a handle.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv]
