name: Machete
type: weapon
icon: game-icons:machete
range: melee
long: true
damage: 10
wound: heavy
penetration: 1
weight: 0.7
description: A long blade.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, weight]
