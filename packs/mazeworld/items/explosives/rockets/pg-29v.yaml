name: PG-29V
type: explosive
icon: game-icons:rocket
delivery: fired
calibre: RPG-29
pain: 360
ldv: 5d6+52
weight: 13
value: 2200
description: Two shaped charges in a row, for the toughest targets.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
