name: Blast shield
type: cover
icon: game-icons:barrier
blastResistant: true
hp: 240
armorClass: A5
description: A steel screen that stops blast and splash alike, unless the explosive bounces.
source: "From the older wiki, as no current figures were found:
  http://old.mazeworld.net/w/index.php?title=Cover&diff=10668&oldid=10490"
estimates: [hp, armorClass]
