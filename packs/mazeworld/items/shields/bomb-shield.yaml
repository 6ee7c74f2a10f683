name: Bomb shield
type: shield
icon: game-icons:shield-impact
blastResistant: true
hp: 90
maxHp: 90
weight: 26
value: 3200
description: While raised it stops the blast, the splash and all that comes with them, unless the explosive bounces.
source: Our addition. Its figures are estimated by a model.
estimates: [hp, maxHp, weight, value]
