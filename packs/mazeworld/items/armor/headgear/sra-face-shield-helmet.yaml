name: SRA face-shield helmet
type: armor
icon: game-icons:visored-helm
slot: headgear
covers: [head]
armorClass: A3
proof: [blunt, sharp]
resists: [piercing]
weight: 14
value: 700
description: The visored helmet of the police's assault teams.
source: http://mazeworld.net/wiki/SRT_Officer
estimates: [covers, armorClass, proof, resists, weight, value]
