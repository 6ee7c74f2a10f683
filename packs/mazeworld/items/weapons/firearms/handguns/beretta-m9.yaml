name: Beretta M9
type: weapon
icon: game-icons:pistol-gun
calibre: 9x19mm
capacity: 15
skill: Semi-auto pistol
failure: eject
fireMode: semi-automatic
dualWield: true
weight: 3
value: 400
description: An army's service pistol.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
