name: Mossberg 500 Persuader
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 7
skill: Pump-action
failure: eject
fireMode: pump-action
weight: 9
value: 550
description: A pump-action shotgun for guarding a home.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
