name: Submachine gun
type: weapon
icon: game-icons:mp5
damage: 8
wound: medium
penetration: 2
recoil: 3
magazine: 30
calibre: "9 mm SMG"
weight: 3
automatic: true
description: The entry team's 9 mm, steady in a burst.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
