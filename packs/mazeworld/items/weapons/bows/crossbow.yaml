name: Crossbow
type: weapon
icon: game-icons:crossbow
calibre: Small bolt
skill: Archery
weight: 9
value: 400
description: A light crossbow, which shoots one bolt a turn whatever its user's Strength.
source: Our addition. Its figures are estimated by a model.
estimates: [skill, attacks, weight, value]
