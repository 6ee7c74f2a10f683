name: SMG magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: "9 mm SMG"
rounds: 30
weight: 0.55
description: A full magazine of 30.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
