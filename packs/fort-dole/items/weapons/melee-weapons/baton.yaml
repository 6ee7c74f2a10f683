name: Baton
type: weapon
icon: game-icons:telescopic-baton
range: melee
weight: 1
slot: extra
description: "Blunt: it deals Physical plus its weight."
source: Our addition. The rules give it no figures.
estimates: [weight]
