name: DP-12
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 14
skill: Pump-action
failure: eject
fireMode: pump-action
multiplier: 2
weight: 14
value: 1500
description: A pump-action shotgun with two barrels, which fires twice for each stroke.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, multiplier, failure, weight, value]
