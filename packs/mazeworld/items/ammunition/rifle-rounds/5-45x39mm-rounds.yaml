name: 5.45x39mm rounds
type: ammunition
icon: game-icons:heavy-bullets
calibre: 5.45x39mm
quantity: 60
pain: { C1: 64, C2: 61, A1: 51, A2: 42, A3: 32, A4: 16, A5: 5 }
ldv: "+3"
recoil: 2
weight: 0.01
value: 3
description: Light rifle cartridges for the AK-74.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/5.45x39mm"
estimates: [pain, ldv, recoil, weight, value]
