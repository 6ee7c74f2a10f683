name: .408 CheyTac rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: .408 CheyTac
quantity: 20
pain: { C1: 517, C2: 465, A1: 414, A2: 336, A3: 259, A4: 129, A5: 39 }
ldv: "+10"
recoil: 6
weight: 0.07
value: 22
description: Huge cartridges for the longest shots. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6073&mobileaction=toggle_view_mobile
estimates: [pain, ldv, weight, value]
