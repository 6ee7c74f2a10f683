name: TNT, 1 lb
type: explosive
icon: game-icons:time-dynamite
damage: 6d×2 cr ex
delivery: planted
weight: 1
description: A block of TNT. The demolition calculator makes charges of any other size.
source: Worked out from the demolition rule and the explosive's relative force.
