name: Stun gun cartridge
type: ammunition
icon: game-icons:ammo-box
calibre: cartridge
weight: 0.08
description: A single round.
source: Our addition. The rules give it no figures.
estimates: [weight]
