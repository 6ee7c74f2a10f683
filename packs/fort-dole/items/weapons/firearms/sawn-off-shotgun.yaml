name: Sawn-off shotgun
type: weapon
icon: game-icons:sawed-off-shotgun
damage: 16
wound: heavy
penetration: 1
recoil: 6
magazine: 2
calibre: buckshot
weight: 2.2
buckshot: true
looseRounds: true
description: Two barrels of buckshot.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
