name: 5.8x42mm rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 5.8x42mm
quantity: 60
pain: { C1: 82, C2: 78, A1: 65, A2: 53, A3: 41, A4: 21, A5: 6 }
ldv: "+3"
recoil: 2
weight: 0.01
value: 4
description: Chinese rifle cartridges.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/5.8x42mm"
estimates: [pain, ldv, recoil, weight, value]
