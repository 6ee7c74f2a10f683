name: Explosive arrow
type: explosive
icon: game-icons:flaming-arrow
delivery: fired
calibre: Arrow
explosion: localized
pain: 120
ldv: +2d4
weight: 0.2
value: 250
description: An arrow with a localized explosion. It can be aimed at a body part.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [pain, ldv, weight, value]
