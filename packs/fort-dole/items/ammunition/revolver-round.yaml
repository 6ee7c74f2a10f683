name: Revolver round
type: ammunition
icon: game-icons:bullets
calibre: ".357"
weight: 0.02
description: A single round.
source: Our addition. The rules give it no figures.
estimates: [weight]
