name: Medieval cuirass
type: armor
icon: game-icons:breastplate
slot: body-armor
covers: [torso]
armorClass: A2
proof: [blunt, sharp]
resists: [piercing]
weight: 40
value: 600
description: A steel breastplate, and a very heavy one.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, proof, resists, weight, value]
