name: Assault rifle
type: weapon
icon: game-icons:ak47
damage: 14
wound: dangerous
penetration: 4
recoil: 5
magazine: 30
calibre: "7.62 mm"
weight: 4.3
automatic: true
description: A 7.62 mm rifle.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
