name: Hard hat
type: armor
icon: game-icons:mining-helmet
slot: headgear
covers: [head]
armorClass: A1
proof: [blunt]
resists: [sharp]
weight: 5
value: 200
description: A builder's plastic helmet.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, proof, resists, weight, value]
