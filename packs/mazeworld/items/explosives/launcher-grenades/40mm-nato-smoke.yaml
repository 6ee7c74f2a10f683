name: 40mm NATO smoke
type: explosive
icon: game-icons:smoke-bomb
delivery: fired
calibre: 40mm NATO
explosion: none
cloud: smoke
weight: 1
value: 250
description: Lays 3 turns of smoke on any Side.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [weight, value]
