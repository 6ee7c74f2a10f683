name: Pepperball gun
type: weapon
icon: game-icons:spectre-m4
damage: 1
wound: none
penetration: 0
recoil: 2
magazine: 15
calibre: pepperball
weight: 2
morale: 4
blinds: true
blindTurns: 1
description: Its powder blinds for a moment.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight, morale, blinds, blindTurns]
