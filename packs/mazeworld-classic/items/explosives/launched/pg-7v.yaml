name: PG-7V
type: explosive
icon: game-icons:rocket
delivery: fired
calibre: RPG-7
pain: 500
ldv: +5d6
weight: 5
value: 1000
description: An anti-tank rocket.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
