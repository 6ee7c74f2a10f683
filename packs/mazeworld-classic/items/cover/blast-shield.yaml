name: Blast shield
type: cover
icon: game-icons:barrier
hp: 240
armorClass: hev
blastResistant: true
description: It stops splash and shrapnel too.
source: http://old.mazeworld.net/w/index.php?title=Cover&diff=10668&oldid=10490
