name: OG-7V
type: explosive
icon: game-icons:rocket
delivery: fired
calibre: RPG-7
pain: 170
ldv: 2d6+15
shrapnel: 2d6
weight: 4
value: 900
description: The RPG-7's fragmentation rocket, for crowds.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, shrapnel, weight, value]
