name: Fedora
type: armor
icon: game-icons:fedora
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 5
value: 150
description: A smart felt hat.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
