name: Heavy stab vest
type: armor
icon: game-icons:leather-armor
slot: body-armor
covers: [torso]
armorClass: A1
proof: [blunt, sharp, piercing]
weight: 9
value: 550
description: Good against every blade and club, and poor against bullets.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, proof, weight, value]
