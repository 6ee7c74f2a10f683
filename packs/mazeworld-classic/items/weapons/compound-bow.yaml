name: Compound bow
type: weapon
icon: game-icons:bow-arrow
calibre: Arrow
damageType: piercing
skill: Bows
pain: { unarmored: 34, light: 33, hardskin: 30, kevlar-2: 20, kevlar-3: 16, kevlar-4: 11, hev: 7 }
ldv: "+2"
weight: 4
value: 900
description: It shoots plain or explosive arrows.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
