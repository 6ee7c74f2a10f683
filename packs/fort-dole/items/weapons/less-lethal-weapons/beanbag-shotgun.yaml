name: Beanbag shotgun
type: weapon
icon: game-icons:winchester-rifle
damage: 3
wound: none
penetration: 0
recoil: 4
magazine: 6
calibre: beanbag
weight: 3.4
morale: 10
staggers: true
looseRounds: true
pump: true
description: It hurts a great deal, and leaves no wound.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight, morale, staggers]
