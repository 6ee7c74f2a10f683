name: Tripwire mine
type: explosive
icon: game-icons:tripwire
trap: spot
blast: 16
blastRadius: 1
wave: 4
reach: 2
fragments: "(4)x5"
weight: 0.8
description: A tin of scrap iron, and a wire at ankle height.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, fragments, weight]
