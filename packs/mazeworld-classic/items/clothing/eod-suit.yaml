name: EOD suit
type: armor
icon: game-icons:space-suit
slot: body-armor
covers: [torso, hips, left-arm, right-arm, left-leg, right-leg, left-foot, right-foot]
armorClass: kevlar-3
explosionProof: true
proof: [blunt]
resists: [sharp, piercing]
weight: 60
value: 1800
description: Explosion-proof on all but the head and hands. It stops a blast's limb damage, and none of its Pain.
source: http://old.mazeworld.net/wiki/List_of_body_armors
estimates: [weight, armorClass]
