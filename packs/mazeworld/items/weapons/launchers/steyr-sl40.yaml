name: Steyr SL40
type: weapon
icon: game-icons:famas
skill: Grenade launchers
calibre: 40mm NATO
capacity: 1
weight: 3
value: 2000
fireMode: single-shot
description: The launcher that is built in under the barrel of the EF88 Austeyr GL.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=12515&oldid=8836
estimates: [failure, calibre, capacity, weight, value]
