name: Detonator
type: detonator
icon: game-icons:walkie-talkie
weight: 1
description: Fires every command charge that is paired with it, for whoever holds it. Shops give one away with a first
  charge, and will not buy it.
source: http://mazeworld.net/w/index.php?title=Key_items&oldid=7294
