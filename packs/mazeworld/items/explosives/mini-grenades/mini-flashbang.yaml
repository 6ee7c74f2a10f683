name: Mini flashbang
type: explosive
icon: game-icons:stun-grenade
explosion: none
flashbang: true
weight: 1
value: 450
description: As blinding as a full-sized flashbang, at half the weight.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
