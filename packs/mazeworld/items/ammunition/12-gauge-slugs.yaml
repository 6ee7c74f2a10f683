name: 12 gauge slugs
type: ammunition
icon: game-icons:shotgun-rounds
calibre: 12 gauge
quantity: 18
weight: 0.05
value: 6
description: Shotgun shells with one solid slug each.
source: http://mazeworld.net/w/index.php?title=12_gauge&oldid=6074&diff=prev
estimates: [value]
