name: Light T vest
type: armor
icon: game-icons:kevlar-vest
slot: body-armor
covers: [torso]
fireRetardant: true
armorClass: A2
proof: [blunt]
resists: [sharp, piercing]
plateCarrier: true
weight: 5
value: 550
description: A fire-retardant tactical vest. It blunts bullets and shrapnel to the torso. No armor stops a blast.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, resists, weight, value]
