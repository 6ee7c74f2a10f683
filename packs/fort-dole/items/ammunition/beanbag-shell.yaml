name: Beanbag shell
type: ammunition
icon: game-icons:shotgun-rounds
calibre: beanbag
weight: 0.05
description: A single round.
source: Our addition. The rules give it no figures.
estimates: [weight]
