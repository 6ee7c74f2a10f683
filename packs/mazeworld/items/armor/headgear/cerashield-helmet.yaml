name: Cerashield helmet
type: armor
icon: game-icons:heavy-helm
slot: headgear
covers: [head]
armorClass: A4
proof: [blunt, sharp]
resists: [piercing]
weight: 9
value: 1000
description: A ceramic helmet, and the strongest for sale.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, proof, resists, weight, value]
