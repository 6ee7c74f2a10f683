name: Baseball bat
type: weapon
icon: game-icons:baseball-bat
range: melee
long: true
weight: 1
description: "Long and blunt: it deals Physical plus its weight."
source: Our addition. The rules give it no figures.
estimates: [weight]
