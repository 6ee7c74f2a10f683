name: Kabuto-menpo
type: armor
icon: game-icons:samurai-helmet
slot: headgear
covers: [head]
armorClass: A1
proof: [blunt, sharp, piercing]
weight: 22
value: 650
description: A samurai's helmet and face plate.
source: "From the older wiki, as no current figures were found:
  http://old.mazeworld.net/w/index.php?direction=prev&oldid=15696&title=List_of_headgear"
estimates: [armorClass, proof, weight, value]
