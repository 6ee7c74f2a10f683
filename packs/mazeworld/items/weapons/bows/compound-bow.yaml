name: Compound bow
type: weapon
icon: game-icons:bow-arrow
calibre: Arrow
skill: Archery
weight: 5
value: 500
attacks: 2
attacksPerLevel: 1
usesStrength: true
description: It shoots straight from the quiver, plain arrows or XPL.
source: http://mazeworld.net/wiki/Arrow
estimates: [weight, value]
