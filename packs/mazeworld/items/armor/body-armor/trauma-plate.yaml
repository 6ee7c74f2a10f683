name: Trauma plate
type: armor
icon: game-icons:breastplate
passThrough: 9
plateHp: 40
platePain: 0.5
weight: 5
value: 400
description: It goes in a vest that takes a plate, and stops the weaker bullets that strike the torso. The rule is
  published, but we found no plate's figures. The threshold is that of the wiki's example.
source: Our addition. Its figures are estimated by a model.
estimates: [passThrough, plateHp, platePain, weight, value]
