name: Pepperball magazine
type: ammunition
icon: game-icons:machine-gun-magazine
calibre: pepperball
rounds: 15
weight: 0.2
description: A full magazine of 15.
source: Our addition. The rules give it no figures.
estimates: [rounds, weight]
