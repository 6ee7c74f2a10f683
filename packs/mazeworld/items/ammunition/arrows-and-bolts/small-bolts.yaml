name: Small bolts
type: ammunition
icon: game-icons:broadhead-arrow
calibre: Small bolt
quantity: 12
damageType: piercing
pain: { C1: 46, C2: 44, A1: 37, A2: 30, A3: 23, A4: 12, A5: 3 }
ldv: "+4"
recovered: always
weight: 0.1
value: 10
description: Crossbow bolts. They can be picked up again, as arrows can.
source: http://mazeworld.net/w/index.php?title=Small_bolt&diff=15040&oldid=7041&printable=yes
estimates: [weight, value]
