name: EOD helmet
type: armor
icon: game-icons:astronaut-helmet
slot: headgear
covers: [head]
armorClass: A3
proof: [blunt, sharp, piercing]
blocksFace: true
weight: 22
value: 1500
description: A visored bomb helmet, with no room under it for a mask or goggles.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, proof, blocksFace, weight, value]
