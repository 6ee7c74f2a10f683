name: VOG-25P
type: explosive
icon: game-icons:cluster-bomb
delivery: fired
bouncing: true
calibre: 40mm Caseless
pain: 110
ldv: 2d6+7
shrapnel: 1d4
weight: 1
value: 550
description: It hops into the air before it bursts, and so passes all cover and physical shields. Only a special shield stops it.
source: http://mazeworld.net/wiki/Explosives
estimates: [calibre, explosion, pain, ldv, shrapnel, weight, value]
