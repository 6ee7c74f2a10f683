name: M84
type: explosive
icon: game-icons:stun-grenade
explosion: none
flashbang: true
weight: 2
value: 400
description: Blinds a whole Side.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [weight, value]
