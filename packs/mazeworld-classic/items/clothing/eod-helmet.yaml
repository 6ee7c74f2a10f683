name: EOD helmet
type: armor
icon: game-icons:astronaut-helmet
slot: headgear
covers: [head]
armorClass: kevlar-3
explosionProof: true
proof: [blunt, sharp, piercing]
blocksFace: true
weight: 22
value: 1500
description: An explosion-proof helmet, with no room under it for a mask or goggles.
source: http://old.mazeworld.net/wiki/List_of_headgear
estimates: [armorClass]
