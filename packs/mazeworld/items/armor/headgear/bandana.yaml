name: Bandana
type: armor
icon: game-icons:bandana
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 1
value: 40
description: A square of cloth, knotted round the head.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
