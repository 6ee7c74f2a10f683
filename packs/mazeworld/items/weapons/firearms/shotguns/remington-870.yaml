name: Remington 870
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 6
skill: Pump-action
failure: eject
fireMode: pump-action
weight: 9
value: 550
description: A pump-action shotgun. It fires slugs, buckshot or FRAG-12.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134
estimates: [calibre, capacity, failure, weight, value]
