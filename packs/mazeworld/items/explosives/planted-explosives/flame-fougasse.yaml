name: Flame fougasse
type: explosive
icon: game-icons:barrel
delivery: planted
modes: [command, timed]
incendiary: true
pain: 80
ldv: 1d6+6
weight: 14
value: 500
description: A drum of fuel over a small charge, fired by a detonator or a timer.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
