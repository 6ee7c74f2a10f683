name: Marksman rifle
type: weapon
icon: game-icons:fn-fal
damage: 18
wound: mortal
penetration: 6
recoil: 6
magazine: 10
calibre: ".308"
weight: 5.5
description: A .308 that no vest stops.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
