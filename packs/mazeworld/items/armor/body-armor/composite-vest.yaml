name: Composite vest
type: armor
icon: game-icons:layered-armor
slot: body-armor
covers: [torso]
fireRetardant: true
armorClass: A4
proof: [blunt, sharp, piercing]
plateCarrier: true
weight: 9
description: Hard plates in a fire-retardant carrier. Little shrapnel gets through. It is crafted, never sold.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, weight]
