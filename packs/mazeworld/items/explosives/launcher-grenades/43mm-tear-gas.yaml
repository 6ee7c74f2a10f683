name: 43mm tear gas
type: explosive
icon: game-icons:poison-cloud
delivery: fired
calibre: 43mm
explosion: none
cloud: tear-gas
weight: 1
value: 300
description: A riot round for the GM-94.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [weight, value]
