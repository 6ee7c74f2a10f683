name: Heavy K vest
type: armor
icon: game-icons:armor-vest
slot: body-armor
covers: [torso]
armorClass: A3
proof: [blunt]
resists: [sharp, piercing]
plateCarrier: true
weight: 9
value: 600
description: The usual vest of the police, the army and town guards.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, resists, weight, value]
