name: .300 Winchester Magnum rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .300 Winchester Magnum
quantity: 20
pain: { C1: 243, C2: 219, A1: 194, A2: 158, A3: 122, A4: 61, A5: 18 }
ldv: "+7"
recoil: 5
weight: 0.03
value: 10
description: A sniper's magnum cartridges. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, recoil, weight, value]
