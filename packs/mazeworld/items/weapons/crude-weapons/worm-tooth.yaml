name: Worm tooth
type: weapon
icon: game-icons:saber-tooth
range: melee
damageType: piercing
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 22, C2: 21, A1: 17, A2: 13, A3: 10, A4: 4, A5: 1 }
weight: 3
value: 10
description: A fang as long as a dagger.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv]
