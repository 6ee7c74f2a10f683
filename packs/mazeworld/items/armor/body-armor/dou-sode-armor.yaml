name: Dou-sode armor
type: armor
icon: game-icons:chest-armor
slot: body-armor
covers: [torso]
armorClass: A1
proof: [blunt, sharp]
resists: [piercing]
weight: 40
value: 725
description: A samurai's breastplate and shoulder guards, made against blades.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, proof, resists, weight, value]
