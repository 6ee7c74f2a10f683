name: RPG-7
type: weapon
icon: game-icons:missile-launcher
calibre: RPG-7
skill: Rocket launchers
capacity: 1
weight: 16
value: 4000
fireMode: single-shot
description: A reusable tube that holds one rocket. Its damage is the rocket's.
source: http://mazeworld.net/w/index.php?title=Weapons&oldid=5567
estimates: [failure, weight, value]
