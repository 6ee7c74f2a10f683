name: Accuracy International AWSM
type: weapon
icon: game-icons:musket
calibre: .300 Winchester Magnum
capacity: 5
skill: Bolt-action
failure: eject
fireMode: bolt-action
weight: 18
value: 2600
description: A sniper's bolt-action rifle.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
