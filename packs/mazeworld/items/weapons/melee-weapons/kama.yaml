name: Kama
type: weapon
icon: game-icons:sickle
range: melee
damageType: sharp
skill: Axes
attacks: 2
attacksPerLevel: 1
pain: { C1: 60, C2: 57, A1: 45, A2: 36, A3: 27, A4: 12, A5: 3 }
ldv: "+3"
weight: 3
value: 200
description: A sickle on a short stick. It can also stab, with the same figures and Piercing damage.
source: http://mazeworld.net/w/index.php?title=Kama&diff=8795&oldid=4641&printable=yes
estimates: [weight, value]
