name: GP-30
type: weapon
icon: game-icons:ak47
skill: Grenade launchers
calibre: 40mm Caseless
capacity: 1
weight: 3
value: 1800
fireMode: single-shot
description: A muzzle-loading launcher that clips under a rifle.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=12515&oldid=8836
estimates: [failure, calibre, capacity, weight, value]
