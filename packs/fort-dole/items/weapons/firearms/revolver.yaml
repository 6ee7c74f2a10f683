name: Revolver
type: weapon
icon: game-icons:revolver
damage: 11
wound: heavy
penetration: 2
recoil: 4
magazine: 6
calibre: ".357"
weight: 1.1
looseRounds: true
description: A .357, loaded a round at a time.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
