name: Ballistic shield
type: shield
icon: game-icons:shield-reflect
hp: 70
maxHp: 70
weight: 16
value: 1600
description: A heavy plate that takes many hits while raised. Splash still gets round it.
source: Our addition. Its figures are estimated by a model.
estimates: [hp, maxHp, weight, value]
