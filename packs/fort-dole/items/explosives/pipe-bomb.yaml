name: Pipe bomb
type: explosive
icon: game-icons:dynamite
blast: 20
blastRadius: 1
wave: 6
reach: 2
fragments: "(5)x4"
wound: medium
weight: 1
description: Home-made, and packed with nails.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, fragments, wound, weight]
