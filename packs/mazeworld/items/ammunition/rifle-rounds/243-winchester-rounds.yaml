name: .243 Winchester rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .243 Winchester
quantity: 20
pain: { C1: 115, C2: 104, A1: 92, A2: 75, A3: 58, A4: 29, A5: 9 }
ldv: "+4"
recoil: 3
weight: 0.02
value: 5
description: Light hunting cartridges. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, weight, value]
