name: IZHMEKH Baikal MP-27M
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 20 gauge
capacity: 2
skill: Single shot
fireMode: single-shot
multiplier: 2
weight: 9
value: 300
description: A cheap double-barrelled hunting gun.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, skill, multiplier, failure, weight, value]
