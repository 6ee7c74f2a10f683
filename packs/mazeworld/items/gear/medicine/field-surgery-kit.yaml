name: Field surgery kit
type: gear
icon: game-icons:scalpel
healsLimb: 20
surgery: true
weight: 3
value: 600
description: It heals one part, even a disabled one.
source: http://mazeworld.net/wiki/Healing
estimates: [healsLimb, weight, value]
