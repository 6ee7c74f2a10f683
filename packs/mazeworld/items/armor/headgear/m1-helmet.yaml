name: M1 helmet
type: armor
icon: game-icons:brodie-helmet
slot: headgear
covers: [head]
armorClass: A1
proof: [blunt]
resists: [sharp]
weight: 5
value: 110
description: An old steel army helmet.
source: "From the older wiki, as no current figures were found:
  http://old.mazeworld.net/w/index.php?direction=prev&oldid=15696&title=List_of_headgear"
estimates: [armorClass, proof, resists, weight, value]
