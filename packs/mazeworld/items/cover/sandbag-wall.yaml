name: Sandbag wall
type: cover
icon: game-icons:concrete-bag
blastResistant: true
hp: 80
armorClass: A3
description: It stops blast and splash alike, unless the explosive bounces.
source: Our addition. Its figures are estimated by a model.
estimates: [hp, armorClass]
