name: EOD suit
type: armor
icon: game-icons:space-suit
slot: body-armor
armorClass: A3
covers: [torso, hips, left-arm, right-arm, left-leg, right-leg, left-foot, right-foot]
proof: [blunt]
resists: [sharp, piercing]
weight: 40
value: 1800
description: A bomb suit that covers all but the head and hands. It blunts shrapnel; the blast itself ignores armor.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, covers, proof, resists, weight, value]
