name: MON-50
type: explosive
icon: game-icons:claymore-explosive
delivery: planted
explosion: none
modes: [directional]
projectiles:
  count: 2d6
  ldv: "+1"
  pain: { C1: 38, C2: 34, A1: 30, A2: 25, A3: 19, A4: 10, A5: 3 }
weight: 4
value: 1200
description: A directional mine that fires fewer and heavier pieces than a Claymore.
source: Our addition. Its figures are estimated by a model.
estimates: [projectiles, weight, value]
