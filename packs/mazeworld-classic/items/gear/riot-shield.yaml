name: Riot shield
type: shield
icon: game-icons:riot-shield
hp: 30
maxHp: 30
weight: 7
value: 500
description: While raised it takes hits and Target damage, but not splash.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value, hp, maxHp]
