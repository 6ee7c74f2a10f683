name: Doomslayer
type: weapon
icon: game-icons:bloody-sword
range: melee
damageType: sharp
skill: Exotic melee
attacks: 2
pain: { C1: 186, C2: 177, A1: 140, A2: 112, A3: 84, A4: 37, A5: 9 }
ldv: "+11"
weight: 22
description: A unique blade that demons cannot use. Every fifth demon that it kills adds an attack, up to 8. The GM
  keeps the count.
source: http://mazeworld.net/w/index.php?title=Doomslayer&diff=11273&oldid=7144&mobileaction=toggle_view_mobile
estimates: [weight]
