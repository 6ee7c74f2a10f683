name: Springfield M1 Garand
type: weapon
icon: game-icons:lee-enfield
calibre: .30-06
capacity: 8
skill: Semi-auto rifle
failure: eject
fireMode: semi-automatic
weight: 14
value: 1200
description: An old semi-automatic army rifle.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
