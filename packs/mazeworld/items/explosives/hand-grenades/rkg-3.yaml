name: RKG-3
type: explosive
icon: game-icons:stick-grenade
explosion: localized
pain: 260
ldv: 3d6+26
weight: 5
value: 900
description: A thrown shaped charge, made for tanks. It wrecks the part that it strikes and spares the bystanders.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, weight, value]
