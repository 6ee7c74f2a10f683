name: 12 gauge lead buckshot
like: 12-gauge-plated-buckshot
unarmored: { limb: 1.2 }
armored: { pain: 0.5, limb: 0.5 }
value: 6
description: "Soft pellets: harder on bare flesh, and half as good against armor."
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=5631&oldid=5629
estimates: [pellets, ft, value]
