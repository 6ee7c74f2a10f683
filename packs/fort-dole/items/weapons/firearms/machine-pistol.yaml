name: Machine pistol
type: weapon
icon: game-icons:uzi
damage: 7
wound: medium
penetration: 2
recoil: 5
magazine: 30
calibre: "9 mm SMG"
weight: 2.7
automatic: true
description: It sprays, and climbs as it does.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
