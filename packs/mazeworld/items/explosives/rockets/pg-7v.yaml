name: PG-7V
type: explosive
icon: game-icons:rocket
delivery: fired
calibre: RPG-7
pain: 280
ldv: 4d6+36
weight: 5
value: 1000
description: The RPG-7's anti-tank rocket. It tears its target apart.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
