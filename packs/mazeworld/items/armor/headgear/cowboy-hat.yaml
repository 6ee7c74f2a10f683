name: Cowboy hat
type: armor
icon: game-icons:western-hat
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 9
value: 65
description: A wide hat, as bandits wear.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
