name: Dynamite, 20 lb
type: explosive
icon: game-icons:dynamite
damage: 6d×8 cr ex
delivery: planted
weight: 20
description: Enough for a bank vault. Its blast reaches 96 yards.
source: Worked out from the demolition rule and the explosive's relative force.
