name: Combat boots
type: armor
icon: game-icons:steeltoe-boots
slot: footwear
covers: [left-foot, right-foot]
armorClass: A1
resists: [piercing]
weight: 3
value: 200
description: Steel-toed, and no help against a mine.
source: Our addition. Its figures are estimated by a model.
estimates: [armorClass, resists, weight, value]
