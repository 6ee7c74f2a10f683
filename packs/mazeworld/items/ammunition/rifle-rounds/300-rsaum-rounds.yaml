name: .300 RSAUM rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .300 RSAUM
quantity: 20
pain: { C1: 172, C2: 155, A1: 138, A2: 112, A3: 86, A4: 43, A5: 13 }
ldv: "+5"
recoil: 4
weight: 0.03
value: 7
description: Short, fat magnum cartridges. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, weight, value]
