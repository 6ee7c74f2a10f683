name: TM-62
type: explosive
icon: game-icons:teller-mine
delivery: planted
modes: [pressure]
pain: 420
ldv: 4d6+42
weight: 18
value: 1800
description: An anti-tank mine, with its fuze set light enough for a footstep.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
