name: Knife
type: weapon
icon: game-icons:bowie-knife
range: melee
damage: 6
wound: medium
penetration: 1
weight: 0.3
description: A short blade.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, weight]
