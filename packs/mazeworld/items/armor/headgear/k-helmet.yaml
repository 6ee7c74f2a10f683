name: K helmet
type: armor
icon: game-icons:stahlhelm
slot: headgear
covers: [head]
armorClass: A3
proof: [blunt, sharp]
resists: [piercing]
weight: 9
value: 500
description: The army's bulletproof helmet.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, proof, resists, weight, value]
