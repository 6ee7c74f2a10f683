name: GRD-40
type: explosive
icon: game-icons:smoke-bomb
delivery: fired
calibre: 40mm Caseless
explosion: none
cloud: smoke
weight: 1
value: 250
description: The smoke round of the GP-30.
source: "Our addition, in a published calibre: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887"
estimates: [weight, value]
