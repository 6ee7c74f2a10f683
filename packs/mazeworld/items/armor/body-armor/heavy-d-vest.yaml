name: Heavy D vest
type: armor
icon: game-icons:armor-vest
slot: body-armor
covers: [torso]
armorClass: A4
proof: [blunt, sharp, piercing]
plateCarrier: true
weight: 9
value: 1000
description: The best vest that is both light enough to run in and for sale.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, weight, value]
