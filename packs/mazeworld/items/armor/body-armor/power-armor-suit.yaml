name: Power Armor Suit
type: armor
icon: game-icons:battle-gear
slot: body-armor
covers: [torso, hips, left-arm, right-arm, left-leg, right-leg, left-foot, right-foot]
fireRetardant: true
armorClass: A5
proof: [blunt, sharp, piercing]
weight: 40
description: A powered suit that covers all but the head and hands. It is never sold. Its displays and its
  explosion-proofing are left to the GM.
source: "From the older wiki, as no current figures were found: http://mazeworld.net/wiki/List_of_body_armor"
estimates: [armorClass, proof, weight]
