name: 40mm caseless Frag
type: explosive
icon: game-icons:artillery-shell
delivery: fired
calibre: 40mm caseless
pain: 130
ldv: +2d4
shrapnel: 1d6
weight: 1
value: 300
description: A fragmentation round for the GP-30.
source: "Our addition, in a published calibre: http://old.mazeworld.net/w/index.php?title=Ammunition&diff=4365&oldid=4364"
estimates: [pain, ldv, shrapnel, value]
