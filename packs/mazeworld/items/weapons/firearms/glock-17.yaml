name: Glock 17
type: weapon
icon: game-icons:glock
calibre: 9x19mm
capacity: 17
skill: Pistols
pain: { C1: 28, C2: 25, A1: 22, A2: 18, A3: 14, A4: 7, A5: 1 }
attacks: 3
failure: eject
weight: 3
value: 900
description: A light, plain service pistol.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, failure, weight, value]
