name: Door trap
type: explosive
icon: game-icons:box-trap
trap: door
blast: 14
blastRadius: 1
wave: 6
reach: 2
fragments: "(4)x4"
weight: 0.6
description: A grenade wired to the handle, for whoever opens the door.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, fragments, weight]
