name: D helmet
type: armor
icon: game-icons:stahlhelm
slot: headgear
covers: [head]
armorClass: A3
proof: [blunt, sharp, piercing]
weight: 9
value: 600
description: A bulletproof helmet that also stops a point.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, proof, weight, value]
