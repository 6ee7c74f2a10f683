name: Colt M4A1
type: weapon
icon: game-icons:fn-fal
calibre: 5.56x45mm NATO
capacity: 30
skill: Automatic rifle
attacks: 15
failure: eject
fireMode: full-auto
weight: 9
value: 1400
description: A short, automatic army carbine.
source: http://mazeworld.net/wiki/5.56x45mm_NATO
estimates: [fireMode, attacks, capacity, failure, weight, value]
