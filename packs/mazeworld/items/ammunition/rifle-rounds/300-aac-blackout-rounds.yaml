name: .300 AAC Blackout rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .300 AAC Blackout
quantity: 60
pain: { C1: 91, C2: 82, A1: 73, A2: 59, A3: 46, A4: 23, A5: 7 }
ldv: "+4"
recoil: 3
weight: 0.02
value: 4
description: Heavy bullets for short rifles. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, weight, value]
