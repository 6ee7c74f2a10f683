name: C4 charge
type: explosive
icon: game-icons:dynamite
delivery: planted
pain: 400
ldv: +3d6
weight: 3
value: 300
description: Plant it with no roll for a direct hit, or throw it. Its owner detonates it from the next turn on.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [pain, ldv, weight, value]
