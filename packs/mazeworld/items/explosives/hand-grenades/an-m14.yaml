name: AN-M14
type: explosive
icon: game-icons:fire-bottle
explosion: none
incendiary: true
weight: 4
value: 450
description: A can of thermite. It does not explode, but sets a Side alight.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
