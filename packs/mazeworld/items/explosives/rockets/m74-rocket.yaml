name: M74 rocket
type: explosive
icon: game-icons:fire-bomb
delivery: fired
calibre: M74
incendiary: true
pain: 140
ldv: 2d6+10
weight: 3
value: 900
description: It bursts into a fuel that catches fire in the air.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887
estimates: [explosion, incendiary, pain, ldv, weight, value]
