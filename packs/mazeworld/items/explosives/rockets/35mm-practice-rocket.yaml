name: 35mm practice rocket
type: explosive
icon: game-icons:firework-rocket
delivery: fired
calibre: 35mm practice
explosion: localized
pain: 80
ldv: 1d6+7
weight: 1
value: 150
description: A training rocket with a small marking charge, which still hurts whoever it hits.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887
estimates: [explosion, pain, ldv, weight, value]
