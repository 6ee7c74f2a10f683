name: Firefighter's coat
type: armor
icon: game-icons:hazmat-suit
slot: top
covers: [torso, hips, left-arm, right-arm]
fireRetardant: true
armorClass: C2
weight: 6
value: 400
description: Fire does not take hold where it covers.
source: Our addition. Its figures are estimated by a model.
estimates: [armorClass, weight, value]
