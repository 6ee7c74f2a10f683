name: Bur rocket
type: explosive
icon: game-icons:rocket
delivery: fired
calibre: Bur
pain: 300
ldv: 3d6+25
weight: 7
value: 1400
description: A compact thermobaric rocket.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887
estimates: [explosion, pain, ldv, weight, value]
