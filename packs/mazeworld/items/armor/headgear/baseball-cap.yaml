name: Baseball cap
type: armor
icon: game-icons:billed-cap
slot: headgear
covers: [head]
armorClass: C2
resists: [blunt]
weight: 3
value: 70
description: A cloth cap with a peak.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_headgear"
estimates: [armorClass, resists, weight, value]
