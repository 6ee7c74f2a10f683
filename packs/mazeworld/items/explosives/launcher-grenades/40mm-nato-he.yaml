name: 40mm NATO HE
type: explosive
icon: game-icons:artillery-shell
delivery: fired
calibre: 40mm NATO
pain: 160
ldv: 2d6+13
weight: 1
value: 350
description: "A high explosive round for the M79 and its kin: all blast, no shrapnel."
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
