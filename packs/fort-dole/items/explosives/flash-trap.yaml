name: Flash trap
type: explosive
icon: game-icons:bright-explosion
trap: door
wave: 1
reach: 1
blinds: true
weight: 0.5
description: It stuns and blinds those at the door, and warns the whole house.
source: Our addition. The rules give it no figures.
estimates: [wave, reach, blinds, weight]
