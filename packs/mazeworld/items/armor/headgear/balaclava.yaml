name: Balaclava
type: armor
icon: game-icons:balaclava
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 1
value: 10
description: A knitted hood with a slit for the eyes.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
