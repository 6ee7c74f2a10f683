name: M84
type: explosive
icon: game-icons:stun-grenade
explosion: none
flashbang: true
weight: 2
value: 400
description: A flashbang. It blinds one Side for 2 turns, and twice as long through night vision.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
