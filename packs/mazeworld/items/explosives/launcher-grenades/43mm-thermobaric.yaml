name: 43mm thermobaric
type: explosive
icon: game-icons:fire-bomb
delivery: fired
calibre: 43mm
pain: 190
ldv: 2d6+13
weight: 1
value: 600
description: "A fuel-air round for the GM-94: a crushing blast and no shrapnel."
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
