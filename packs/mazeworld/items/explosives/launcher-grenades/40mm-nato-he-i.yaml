name: 40mm NATO HE-I
type: explosive
icon: game-icons:fire-bomb
delivery: fired
calibre: 40mm NATO
incendiary: true
pain: 125
ldv: 2d6+8
weight: 1
value: 500
description: A lighter blast that also sets the Side alight.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [pain, ldv, weight, value]
