name: Carbine magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: "5.56 mm"
rounds: 30
weight: 0.5
description: A full magazine of 30.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
