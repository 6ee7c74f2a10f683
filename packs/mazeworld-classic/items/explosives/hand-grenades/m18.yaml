name: M18
type: explosive
icon: game-icons:smoke-bomb
explosion: none
cloud: smoke
weight: 3
value: 300
description: Fills a Side with smoke.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [weight, value]
