name: Heavy pistol
type: weapon
icon: game-icons:colt-m1911
damage: 10
wound: medium
penetration: 2
recoil: 3
magazine: 7
calibre: ".45"
weight: 1.1
description: A .45 with a short magazine.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
