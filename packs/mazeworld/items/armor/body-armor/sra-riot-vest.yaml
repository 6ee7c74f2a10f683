name: SRA riot vest
type: armor
icon: game-icons:trench-body-armor
slot: body-armor
covers: [torso]
armorClass: A3
proof: [blunt]
resists: [sharp, piercing]
weight: 9
value: 900
description: The vest of the police's assault teams.
source: "From the older wiki, as no current figures were found: http://mazeworld.net/wiki/List_of_body_armor"
estimates: [armorClass, proof, resists, weight, value]
