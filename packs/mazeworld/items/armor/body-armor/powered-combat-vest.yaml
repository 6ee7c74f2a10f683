name: Powered Combat Vest
type: armor
icon: game-icons:shoulder-armor
slot: body-armor
covers: [torso]
armorClass: A5
proof: [blunt, sharp, piercing]
plateCarrier: true
weight: 14
value: 2500
description: The strongest vest there is.
source: "From the older wiki, as no current figures were found: http://mazeworld.net/wiki/List_of_body_armor"
estimates: [plateCarrier, armorClass, proof, weight, value]
