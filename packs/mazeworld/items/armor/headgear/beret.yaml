name: Beret
type: armor
icon: game-icons:phrygian-cap
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 3
value: 60
description: A soft felt cap.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
