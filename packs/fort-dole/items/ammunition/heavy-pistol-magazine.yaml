name: Heavy pistol magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: ".45"
rounds: 7
weight: 0.22
description: A full magazine of 7.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
