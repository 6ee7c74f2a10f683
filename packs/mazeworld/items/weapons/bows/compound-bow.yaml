name: Compound bow
type: weapon
icon: game-icons:bow-arrow
calibre: Arrow
damageType: piercing
skill: Bows
pain: { C1: 34, C2: 31, A1: 27, A2: 22, A3: 17, A4: 9, A5: 2 }
ldv: "+2"
weight: 4
value: 900
description: It shoots straight from the quiver, plain arrows or XPL.
source: http://mazeworld.net/wiki/Arrow
estimates: [pain, ldv, weight, value]
