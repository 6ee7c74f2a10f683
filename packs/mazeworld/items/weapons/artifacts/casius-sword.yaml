name: Casius Sword
type: weapon
icon: game-icons:two-handed-sword
range: melee
damageType: sharp
skill: Two-handed swords
attacks: 2
attacksPerLevel: 1
pain: { C1: 117, C2: 111, A1: 88, A2: 70, A3: 53, A4: 23, A5: 6 }
ldv: "+8"
weight: 14
description: A unique greatsword, which no shop buys or sells. It can also stab, with the same figures and Piercing damage.
source: http://mazeworld.net/wiki/Casius_Sword
