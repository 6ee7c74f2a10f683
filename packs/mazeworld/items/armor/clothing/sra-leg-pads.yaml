name: SRA leg pads
type: armor
icon: game-icons:knee-pad
slot: legs
covers: [left-leg, right-leg]
armorClass: A2
proof: [blunt]
weight: 5
value: 350
description: Hard guards for both legs.
source: http://mazeworld.net/wiki/SRT_Officer
estimates: [covers, armorClass, proof, weight, value]
