name: IZHMASH Mosin-Nagant M1891
type: weapon
icon: game-icons:lee-enfield
calibre: 7.62x54mmR
capacity: 5
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 14
value: 350
description: A long, old and cheap bolt-action rifle.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
