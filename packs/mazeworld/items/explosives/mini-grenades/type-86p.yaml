name: Type 86P
type: explosive
icon: game-icons:flash-grenade
pain: 115
ldv: 1d6+10
shrapnel: 1d3
weight: 1
value: 300
description: A pocket grenade with a plastic shell full of steel balls.
source: http://mazeworld.net/wiki/Explosives
estimates: [explosion, pain, ldv, shrapnel, weight, value]
