name: .30 Carbine rounds
type: ammunition
icon: game-icons:bullets
calibre: .30 Carbine
quantity: 50
pain: { C1: 61, C2: 55, A1: 49, A2: 40, A3: 31, A4: 15, A5: 5 }
ldv: "+2"
recoil: 2
weight: 0.01
value: 3
description: Light carbine cartridges. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, weight, value]
