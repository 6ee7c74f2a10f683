name: M67
type: explosive
icon: game-icons:flash-grenade
pain: 125
ldv: 2d6+10
shrapnel: 1d6
weight: 3
value: 500
description: A round steel fragmentation grenade. Everyone on the Side takes its Pain and some shrapnel.
source: http://mazeworld.net/wiki/Explosives
estimates: [pain, ldv, shrapnel, weight, value]
