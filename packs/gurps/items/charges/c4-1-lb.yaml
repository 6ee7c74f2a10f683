name: C4, 1 lb
type: explosive
icon: game-icons:time-bomb
damage: 6d×2.366 cr ex
delivery: planted
weight: 1
description: A block of plastic explosive.
source: Worked out from the demolition rule and the explosive's relative force.
