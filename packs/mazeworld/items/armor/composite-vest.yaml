name: Composite vest
type: armor
icon: game-icons:layered-armor
slot: body-armor
covers: [torso]
fireRetardant: true
armorClass: A4
weight: 14
value: 1600
description: Hard plates in a fire-retardant carrier. Little shrapnel gets through.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, weight, value]
