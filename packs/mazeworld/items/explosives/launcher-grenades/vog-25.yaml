name: VOG-25
type: explosive
icon: game-icons:artillery-shell
delivery: fired
calibre: 40mm Caseless
pain: 120
ldv: 2d6+8
shrapnel: 1d4
weight: 1
value: 350
description: The plain fragmentation round of the GP-30.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, shrapnel, weight, value]
