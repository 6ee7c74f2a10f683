name: 40mm NATO Frag
type: explosive
icon: game-icons:artillery-shell
delivery: fired
calibre: 40mm NATO
pain: 140
ldv: +2d4
shrapnel: 1d6
weight: 1
value: 350
description: A fragmentation round for a grenade launcher.
source: "Our addition, in a published calibre: http://old.mazeworld.net/w/index.php?title=Ammunition&diff=4365&oldid=4364"
estimates: [pain, ldv, shrapnel, value]
