name: Marksman rifle magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: ".308"
rounds: 10
weight: 0.45
description: A full magazine of 10.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
