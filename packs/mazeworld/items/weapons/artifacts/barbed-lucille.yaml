name: Barbed Lucille
type: weapon
icon: game-icons:spiked-bat
range: melee
damageType: sharp
skill: Two-handed clubs
attacks: 2
attacksPerLevel: 1
pain: { C1: 40, C2: 39, A1: 32, A2: 26, A3: 20, A4: 10, A5: 3 }
wounds: 1d4
weight: 14
description: A bat wound with barbed wire, which opens several wounds at a blow. It is made to order, for 150 P$ and a wooden bat.
source: http://mazeworld.net/w/index.php?title=Barbed_Lucille&diff=16214&oldid=4618&mobileaction=toggle_view_mobile
