name: Bottle of whiskey
type: item
icon: game-icons:brandy-bottle
inebriation: 40
weight: 1
value: 90
description: One removes all Stress. Two make a character drunk, and five kill.
source: Our addition. Its figures are estimated by a model.
estimates: [inebriation, weight, value]
