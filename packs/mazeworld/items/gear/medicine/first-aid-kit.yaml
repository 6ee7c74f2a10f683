name: First aid kit
type: gear
icon: game-icons:first-aid-kit
healsLimb: 8
holds:
  - { name: Bandage, quantity: 2, closesWounds: 1 }
  - { name: Paracetamol, quantity: 2, relievesPain: 10 }
weight: 2
value: 250
description: It heals one part that is not disabled. Its pockets hold two bandages and two Paracetamol, which can be used by themselves.
source: http://mazeworld.net/w/index.php?title=Meds&diff=6779&oldid=6778
estimates: [healsLimb, weight, value]
