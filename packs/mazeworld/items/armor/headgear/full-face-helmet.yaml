name: Full-face helmet
type: armor
icon: game-icons:full-motorcycle-helmet
slot: headgear
covers: [head]
armorClass: C2
proof: [blunt, sharp]
resists: [piercing]
blocksFace: true
weight: 14
value: 350
description: A rider's helmet. It stops blows but not bullets, and leaves no room for a mask or goggles.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, proof, resists, blocksFace, weight, value]
