name: M7A3
type: explosive
icon: game-icons:poison-cloud
explosion: none
cloud: tear-gas
weight: 3
value: 400
description: Fills a Side with tear gas.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [weight, value]
