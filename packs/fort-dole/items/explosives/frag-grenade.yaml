name: Fragmentation grenade
type: explosive
icon: game-icons:grenade
blast: 30
blastRadius: 2
wave: 9
reach: 3
fragments: "(4)x6"
weight: 0.4
description: No police issue.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, fragments, weight]
