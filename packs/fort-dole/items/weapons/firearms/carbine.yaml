name: Carbine
type: weapon
icon: game-icons:famas
damage: 12
wound: heavy
penetration: 4
recoil: 4
magazine: 30
calibre: "5.56 mm"
weight: 3.2
automatic: true
description: A short 5.56 mm rifle that goes through soft armour.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
