name: 43mm flashbang
type: explosive
icon: game-icons:stun-grenade
delivery: fired
calibre: 43mm
flashbang: true
explosion: none
weight: 1
value: 350
description: Blinds a Side for 2 turns. Night vision and a critical each double that.
source: http://mazeworld.net/w/index.php?title=43mm_grenade&diff=next&oldid=6145
estimates: [explosion, weight, value]
