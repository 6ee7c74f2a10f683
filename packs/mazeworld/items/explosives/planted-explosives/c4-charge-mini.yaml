name: C4 charge, mini
type: explosive
icon: game-icons:dynamite
delivery: planted
modes: [command]
weight: 1
value: 100
pain: 130
ldv: 2d6+10
description: A small block of plastic explosive. Plant it or throw it, then fire it with the detonator that it was paired with.
source: http://mazeworld.net/w/index.php?title=C4_charge,_mini&diff=16386&oldid=4243
estimates: [pain, ldv]
