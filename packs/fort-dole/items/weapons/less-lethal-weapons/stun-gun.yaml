name: Stun gun
type: weapon
icon: game-icons:ray-gun
damage: 1
wound: none
penetration: 0
recoil: 0
magazine: 1
calibre: cartridge
weight: 0.3
morale: 15
staggers: true
slot: extra
description: One cartridge. Its wires reach a few paces, which the GM holds it to.
source: Our addition. The rules give it no figures.
estimates: [damage, wound, penetration, recoil, magazine, weight, morale, staggers]
