name: Pump shotgun
type: weapon
icon: game-icons:winchester-rifle
damage: 18
wound: dangerous
penetration: 1
recoil: 5
magazine: 6
calibre: buckshot
weight: 3.4
buckshot: true
looseRounds: true
pump: true
description: Buckshot. It must be readied after each shot.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
