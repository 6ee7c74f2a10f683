name: Light stab vest
type: armor
icon: game-icons:leather-vest
slot: body-armor
covers: [torso]
armorClass: C2
proof: [blunt, sharp]
resists: [piercing]
weight: 5
value: 250
description: A thin vest that turns a knife, but no bullet.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, proof, resists, weight, value]
