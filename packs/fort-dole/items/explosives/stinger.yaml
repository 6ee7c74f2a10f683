name: Stinger grenade
type: explosive
icon: game-icons:flash-grenade
wave: 2
reach: 1
fragments: "(2)x6"
wound: none
weight: 0.3
description: It scatters rubber balls, which leave no wound.
source: Our addition. The rules give it no figures.
estimates: [wave, reach, fragments, wound, weight]
