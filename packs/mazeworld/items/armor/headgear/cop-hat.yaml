name: Cop hat
type: armor
icon: game-icons:captain-hat-profile
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 3
value: 90
description: The peaked cap of the Maze Police.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
