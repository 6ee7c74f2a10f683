name: Assault rifle magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: "7.62 mm"
rounds: 30
weight: 0.8
description: A full magazine of 30.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
