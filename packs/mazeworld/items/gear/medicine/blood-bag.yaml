name: Blood bag
type: gear
icon: game-icons:blood
restoresBlood: 5
weight: 1
value: 300
description: Puts back lost Blood. Close the wounds first.
source: Our addition. Its figures are estimated by a model.
estimates: [restoresBlood, weight, value]
