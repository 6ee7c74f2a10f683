name: M7A3
type: explosive
icon: game-icons:poison-cloud
explosion: none
cloud: tear-gas
weight: 3
value: 400
description: A riot canister that fills one Side with tear gas for 3 turns.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
