name: C4 charge, small
type: explosive
icon: game-icons:dynamite
delivery: planted
modes: [command]
pain: 250
ldv: 3d6+24
weight: 3
value: 300
description: Three mini charges' worth of plastic explosive, fired by a detonator.
source: http://mazeworld.net/w/index.php?diff=prev&oldid=4281&title=SUPER_SLAM
estimates: [explosion, pain, ldv, weight, value]
