name: GP-30 UGL-I
type: weapon
icon: game-icons:ak47u
skill: Grenade launchers
calibre: 40mm Caseless
capacity: 1
weight: 3
value: 1800
fireMode: single-shot
description: The GP-30 as it is built into a Groza rifle.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=12515&oldid=8836
estimates: [failure, calibre, capacity, weight, value]
