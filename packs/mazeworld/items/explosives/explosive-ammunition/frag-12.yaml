name: FRAG-12
type: explosive
icon: game-icons:shotgun-rounds
delivery: fired
calibre: 12 gauge
explosion: localized
weight: 0.05
pain: 170
ldv: "+13"
value: 120
recoil: 4
description: A tiny finned grenade in a shotgun shell. It can be aimed at a body part, and has no splash.
source: http://mazeworld.net/wiki/Explosives
estimates: [pain, ldv, value]
