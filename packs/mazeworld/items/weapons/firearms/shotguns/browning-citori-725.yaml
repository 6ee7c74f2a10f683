name: Browning Citori 725
type: weapon
icon: game-icons:sawed-off-shotgun
calibre: 12 gauge
capacity: 2
skill: Single shot
fireMode: single-shot
multiplier: 2
weight: 9
value: 450
description: A sporting shotgun, with one barrel over the other.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, skill, multiplier, failure, weight, value]
