name: Bowler hat
type: armor
icon: game-icons:top-hat
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 3
value: 60
description: A hard, round hat for polite company.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
