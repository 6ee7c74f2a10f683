name: Service pistol
type: weapon
icon: game-icons:glock
damage: 8
wound: medium
penetration: 2
recoil: 2
magazine: 17
calibre: "9 mm pistol"
weight: 0.9
slot: holster
description: A 9 mm sidearm in a quick holster.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight]
