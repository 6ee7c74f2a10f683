name: Flashbang
type: explosive
icon: game-icons:stun-grenade
wave: 1
reach: 1
blinds: true
weight: 0.4
description: It stuns and blinds a room, and does next to no harm.
source: Our addition. The rules give it no figures.
estimates: [wave, reach, blinds, weight]
