name: SUPER SLAM
type: explosive
icon: game-icons:time-bomb
delivery: planted
modes: [command, timed, pressure, directional]
manualPriming: true
weight: 3
pain: 340
ldv: 3d6+34
description: A SLAM rebuilt around a C4 charge, with the same four modes. It is crafted, never sold.
source: http://mazeworld.net/w/index.php?diff=prev&oldid=4281&title=SUPER_SLAM
estimates: [pain, ldv]
