name: .577 Nitro Express rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .577 Nitro Express
quantity: 10
pain: { C1: 412, C2: 371, A1: 330, A2: 268, A3: 206, A4: 103, A5: 31 }
ldv: "+9"
recoil: 6
weight: 0.09
value: 18
description: Cartridges for the largest game. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887&mobileaction=toggle_view_mobile
estimates: [pain, ldv, weight, value]
