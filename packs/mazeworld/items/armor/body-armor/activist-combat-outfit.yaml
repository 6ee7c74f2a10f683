name: Activist Combat Outfit
type: armor
icon: game-icons:ninja-armor
slot: body-armor
covers: [head, torso, hips, left-arm, right-arm, left-hand, right-hand, left-leg, right-leg, left-foot, right-foot]
armorClass: A2
weight: 9
value: 1200
description: The armored outfit of the Youkai Nation's fighters. It is cut for a youkai.
source: http://mazeworld.net/wiki/Activist_squadleader
estimates: [covers, armorClass, weight, value]
