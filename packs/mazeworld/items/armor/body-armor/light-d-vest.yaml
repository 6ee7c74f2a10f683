name: Light D vest
type: armor
icon: game-icons:kevlar-vest
slot: body-armor
covers: [torso]
armorClass: A3
proof: [blunt, sharp, piercing]
plateCarrier: true
weight: 5
value: 750
description: As strong as a heavy K vest, at about half the weight.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, weight, value]
