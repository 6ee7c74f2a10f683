name: 9x19mm rounds
type: ammunition
icon: game-icons:bullets
calibre: 9x19mm
quantity: 50
pain: { C1: 34, C2: 31, A1: 27, A2: 22, A3: 17, A4: 9, A5: 3 }
ldv: "+1"
recoil: 2
weight: 0.01
value: 1
description: Pistol and submachine gun cartridges.
source: http://mazeworld.net/wiki/9x19mm_Parabellum
