name: MkIIIA2
type: explosive
icon: game-icons:flash-grenade
pain: 325
ldv: +2d6
weight: 3
value: 500
description: "A concussion grenade: a heavy blast and no shrapnel. Its damage is that of the rules' worked example."
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [weight, value]
