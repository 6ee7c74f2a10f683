name: Dart
type: weapon
icon: game-icons:dart
range: melee
damageType: piercing
skill: Crude weapons
attacks: 4
attacksPerLevel: 1
dualWield: true
pain: { C1: 12, C2: 11, A1: 9, A2: 7, A3: 5, A4: 2, A5: 1 }
ldv: "-2"
weight: 1
value: 50
description: An iron dart, used here to stab. To throw it, make it a ranged weapon.
source: http://mazeworld.net/w/index.php?title=Class_5_Short_weapons&oldid=13311&diff=prev
estimates: [pain, ldv]
