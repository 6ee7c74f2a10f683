name: TBG-7V
type: explosive
icon: game-icons:incoming-rocket
delivery: fired
calibre: RPG-7
incendiary: true
pain: 360
ldv: 3d6+30
weight: 9
value: 1800
description: The RPG-7's thermobaric rocket. What lives through the blast burns.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
