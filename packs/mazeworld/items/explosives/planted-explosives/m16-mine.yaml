name: M16 mine
type: explosive
icon: game-icons:mine-explosion
delivery: planted
modes: [pressure]
bouncing: true
pain: 120
ldv: 1d6+10
shrapnel: 1d6+1
weight: 6
value: 1000
description: A pressure mine that leaps up before it bursts, so cover and physical shields are no help.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, shrapnel, weight, value]
