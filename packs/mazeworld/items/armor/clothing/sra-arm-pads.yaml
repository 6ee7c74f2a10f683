name: SRA arm pads
type: armor
icon: game-icons:elbow-pad
slot: arms
covers: [left-arm, right-arm]
armorClass: A2
proof: [blunt]
weight: 3
value: 300
description: Hard guards for both arms.
source: http://mazeworld.net/wiki/SRT_Officer
estimates: [covers, armorClass, proof, weight, value]
