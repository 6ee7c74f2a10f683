name: Light K vest
type: armor
icon: game-icons:kevlar-vest
slot: body-armor
covers: [torso]
armorClass: A2
proof: [blunt]
resists: [sharp, piercing]
plateCarrier: true
weight: 5
value: 500
description: A plain, light bulletproof vest.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, resists, weight, value]
