name: Time bomb
type: explosive
icon: game-icons:time-bomb
trap: timer
blast: 60
blastRadius: 3
wave: 24
reach: 4
fragments: "(5)x6"
wound: medium
weight: 5
description: A bag of explosive with a kitchen timer. It kills all who are near it.
source: Our addition. The rules give it no figures.
estimates: [blast, blastRadius, wave, reach, fragments, wound, weight]
