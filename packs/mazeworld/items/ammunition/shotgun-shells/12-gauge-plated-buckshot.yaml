name: 12 gauge plated buckshot
type: ammunition
icon: game-icons:shotgun-rounds
calibre: 12 gauge
quantity: 10
pain: { C1: 19, C2: 18, A1: 15, A2: 12, A3: 9, A4: 5, A5: 1 }
recoil: 4
pellets: 1d9
ft: -1
weight: 0.05
value: 7
description: Nine pellets to a shell. Its Pain and LDV are for each pellet that hits.
source: http://mazeworld.net/w/index.php?title=12_gauge&oldid=6074&diff=prev
estimates: [pellets, ft, value]
