name: Chef hat
type: armor
icon: game-icons:chef-toque
slot: headgear
covers: [head]
armorClass: C2
weight: 1
value: 40
description: Tall, white and next to no protection.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, weight, value]
