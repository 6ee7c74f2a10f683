name: 12 gauge Dragon's buckshot
like: 12-gauge-plated-buckshot
unarmored: { limb: 1.2 }
armored: { pain: 0.5, limb: 0.5 }
incendiary: true
pellets: 1d7
value: 20
description: Seven soft, burning pellets, which set the target on fire.
source: http://mazeworld.net/w/index.php?title=Ammunition&oldid=16427&diff=prev&mobileaction=toggle_view_mobile
estimates: [pellets, value]
