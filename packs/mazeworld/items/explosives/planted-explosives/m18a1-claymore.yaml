name: M18A1 Claymore
type: explosive
icon: game-icons:claymore-explosive
delivery: planted
explosion: none
modes: [directional]
projectiles:
  count: 2d6+2
  pain: { C1: 34, C2: 31, A1: 27, A2: 22, A3: 17, A4: 9, A5: 3 }
weight: 3
value: 1400
description: A curved mine that sprays steel balls at whoever enters from the Side that it faces, its owner included.
  It has no blast and cannot be thrown.
source: http://mazeworld.net/w/index.php?title=M18A1_Claymore&diff=8146&oldid=4211
estimates: [projectiles, weight, value]
