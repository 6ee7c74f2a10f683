name: FRAG-12
type: explosive
icon: game-icons:shotgun-rounds
delivery: fired
calibre: 12 gauge
explosion: localized
pain: 100
ldv: +1d6
weight: 0.05
value: 120
description: A shotgun shell with a localized explosion. It can be aimed at a body part.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [pain, ldv, weight, value]
