name: CAWS slugs
type: ammunition
icon: game-icons:shotgun-rounds
calibre: 12 gauge CAWS
quantity: 10
pain: { C1: 222, C2: 200, A1: 178, A2: 144, A3: 111, A4: 56, A5: 17 }
ldv: "+7"
recoil: 3
weight: 0.06
value: 10
description: High-pressure 12 gauge shells, which fit only the CAWS. Its Pain against C1 is published.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=10347&oldid=6887&mobileaction=toggle_view_mobile
estimates: [pain, ldv, weight, value]
