name: 5.56x45mm NATO rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 5.56x45mm NATO
quantity: 60
pain: { C1: 68, C2: 65, A1: 54, A2: 44, A3: 34, A4: 17, A5: 5 }
ldv: "+3"
recoil: 2
weight: 0.01
value: 3
description: Light rifle cartridges with little kick.
source: http://mazeworld.net/wiki/5.56x45mm_NATO
