name: Mini smoke grenade
type: explosive
icon: game-icons:smoke-bomb
explosion: none
cloud: mini-smoke
weight: 1
value: 200
description: A pocket canister that gives 2 turns of smoke.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
