name: 12 gauge slugs
type: ammunition
icon: game-icons:shotgun-rounds
calibre: 12 gauge
quantity: 18
pain: { C1: 160, C2: 153, A1: 129, A2: 105, A3: 81, A4: 40, A5: 12 }
ldv: "+6"
recoil: 4
weight: 0.05
value: 7
description: Shotgun shells with one solid slug each.
source: http://mazeworld.net/w/index.php?title=12_gauge&oldid=6074&diff=prev
estimates: [value]
