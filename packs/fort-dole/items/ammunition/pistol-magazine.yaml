name: Pistol magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: "9 mm pistol"
rounds: 17
weight: 0.28
description: A full magazine of 17.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
