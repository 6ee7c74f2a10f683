name: Riot shield
type: shield
icon: game-icons:riot-shield
hp: 30
maxHp: 30
weight: 7
value: 500
description: While raised it takes a direct hit in its bearer's place. Splash still gets round it.
source: Our addition. Its figures are estimated by a model.
estimates: [hp, maxHp, weight, value]
