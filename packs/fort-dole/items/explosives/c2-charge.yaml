name: C2 breaching charge
type: explosive
icon: game-icons:time-dynamite
breaching: true
blast: 20
blastRadius: 0.4
wave: 6
reach: 1
weight: 0.5
description: Set on a door, it blows it in and stuns whoever is behind it. Stand beside the door, not before it.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, weight]
