name: .260 Remington rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .260 Remington
quantity: 20
pain: { C1: 133, C2: 120, A1: 106, A2: 86, A3: 67, A4: 33, A5: 10 }
ldv: "+4"
recoil: 3
weight: 0.02
value: 6
description: Cartridges for target rifles. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, weight, value]
