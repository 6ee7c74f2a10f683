name: MON-50
type: explosive
icon: game-icons:claymore-explosive
delivery: planted
explosion: none
modes: [directional]
projectiles:
  count: 2d6
  ldv: "+1"
  pain: { C1: 26, C2: 23, A1: 21, A2: 17, A3: 13, A4: 7, A5: 1 }
weight: 4
value: 1200
description: A directional mine that fires fewer and heavier pieces than a Claymore.
source: Our addition. Its figures are estimated by a model.
estimates: [projectiles, weight, value]
