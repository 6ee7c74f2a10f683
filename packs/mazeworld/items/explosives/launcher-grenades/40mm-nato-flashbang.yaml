name: 40mm NATO flashbang
type: explosive
icon: game-icons:stun-grenade
delivery: fired
calibre: 40mm NATO
explosion: none
flashbang: true
weight: 1
value: 350
description: Blinds a Side for 2 turns, and hurts nobody.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [weight, value]
