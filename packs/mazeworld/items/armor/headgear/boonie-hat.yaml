name: Boonie hat
type: armor
icon: game-icons:outback-hat
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt, sharp]
weight: 3
value: 100
description: A canvas hat with a soft brim.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
