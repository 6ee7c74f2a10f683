name: Molotov cocktail
type: explosive
icon: game-icons:molotov
explosion: none
incendiary: true
neverDud: true
weight: 3
value: 150
description: No blast, but it sets a whole Side on fire.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [weight, value]
