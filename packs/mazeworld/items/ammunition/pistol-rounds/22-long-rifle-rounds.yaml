name: .22 Long Rifle rounds
type: ammunition
icon: game-icons:bullets
calibre: .22 Long Rifle
quantity: 50
pain: { C1: 12, C2: 11, A1: 10, A2: 8, A3: 6, A4: 3, A5: 1 }
ldv: "-1"
recoil: 1
weight: 0.01
value: 1
description: The smallest cartridges, with almost no kick. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=16694&oldid=6239&printable=yes
estimates: [pain, ldv, weight, value]
