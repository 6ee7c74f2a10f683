name: 20 gauge slugs
type: ammunition
icon: game-icons:shotgun-rounds
calibre: 20 gauge
quantity: 10
pain: { C1: 104, C2: 94, A1: 83, A2: 68, A3: 52, A4: 26, A5: 8 }
ldv: "+4"
recoil: 3
weight: 0.04
value: 5
description: Lighter shotgun shells, with one slug each. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887&mobileaction=toggle_view_mobile
estimates: [pain, ldv, weight, value]
