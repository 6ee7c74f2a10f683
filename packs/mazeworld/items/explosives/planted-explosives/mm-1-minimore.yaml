name: MM-1 Minimore
type: explosive
icon: game-icons:claymore-explosive
delivery: planted
explosion: none
modes: [directional]
weight: 1
value: 800
projectiles:
  count: 1d6+2
  pain: { C1: 30, C2: 27, A1: 24, A2: 20, A3: 15, A4: 8, A5: 2 }
description: A pocket Claymore. It fires at whoever enters from the Side that it faces, its owner included.
source: http://mazeworld.net/w/index.php?title=MM-1_Minimore&oldid=5490
estimates: [projectiles]
