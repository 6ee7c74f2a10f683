name: C4 block
type: explosive
icon: game-icons:time-bomb
breaching: true
blast: 120
blastRadius: 6
wave: 50
reach: 6
weight: 1.2
description: Enough to wreck a house.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, weight]
