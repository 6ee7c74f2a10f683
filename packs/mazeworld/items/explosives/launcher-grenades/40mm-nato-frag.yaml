name: 40mm NATO frag
type: explosive
icon: game-icons:cluster-bomb
delivery: fired
calibre: 40mm NATO
pain: 120
ldv: 2d6+8
shrapnel: 1d4+1
weight: 1
value: 400
description: A round with a notched casing, which trades some blast for shrapnel.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, shrapnel, weight, value]
