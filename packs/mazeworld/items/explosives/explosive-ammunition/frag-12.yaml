name: FRAG-12
type: explosive
icon: game-icons:shotgun-rounds
delivery: fired
calibre: 12 gauge
explosion: localized
weight: 0.05
pain: 85
ldv: "+10"
value: 120
description: A tiny finned grenade in a shotgun shell. It can be aimed at a body part, and has no splash.
source: http://mazeworld.net/wiki/Explosives
estimates: [pain, ldv, value]
