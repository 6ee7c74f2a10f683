name: 40mm NATO tear gas
type: explosive
icon: game-icons:poison-cloud
delivery: fired
calibre: 40mm NATO
explosion: none
cloud: tear-gas
weight: 1
value: 300
description: Lays 3 turns of tear gas on any Side.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [weight, value]
