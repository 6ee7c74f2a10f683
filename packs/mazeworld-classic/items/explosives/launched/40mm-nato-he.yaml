name: 40mm NATO HE
type: explosive
icon: game-icons:artillery-shell
delivery: fired
calibre: 40mm NATO
pain: 240
ldv: +2d6
weight: 1
value: 350
description: A high explosive round for a grenade launcher.
source: "Our addition, in a published calibre: http://old.mazeworld.net/w/index.php?title=Ammunition&diff=4365&oldid=4364"
estimates: [pain, ldv, value]
