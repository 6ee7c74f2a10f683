name: Heavy T vest
type: armor
icon: game-icons:armor-vest
slot: body-armor
covers: [torso]
fireRetardant: true
armorClass: A3
proof: [blunt]
resists: [sharp, piercing]
plateCarrier: true
weight: 9
value: 750
description: A thicker fire-retardant vest for the torso.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, resists, weight, value]
