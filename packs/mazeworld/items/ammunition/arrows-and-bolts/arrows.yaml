name: Arrows
type: ammunition
icon: game-icons:broadhead-arrow
calibre: Arrow
quantity: 12
damageType: piercing
pain: { C1: 40, C2: 36, A1: 32, A2: 26, A3: 20, A4: 10, A5: 3 }
ldv: "+3"
recovered: always
weight: 0.1
value: 10
description: Plain arrows, for any bow. They can be picked up again, unless a critical failure breaks them.
source: http://mazeworld.net/w/index.php?title=Arrow&diff=15038&oldid=8130&mobileaction=toggle_view_mobile
estimates: [weight, value]
