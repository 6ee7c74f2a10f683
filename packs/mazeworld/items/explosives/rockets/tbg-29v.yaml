name: TBG-29V
type: explosive
icon: game-icons:incoming-rocket
delivery: fired
calibre: RPG-29
incendiary: true
pain: 450
ldv: 4d6+36
weight: 14
value: 2800
description: The RPG-29's thermobaric rocket.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
