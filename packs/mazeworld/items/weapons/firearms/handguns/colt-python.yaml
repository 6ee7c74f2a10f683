name: Colt Python
type: weapon
icon: game-icons:revolver
calibre: .357 Magnum
capacity: 6
skill: DA revolver
fireMode: double-action
dualWield: true
alsoFires: [.38 Special]
weight: 3
value: 700
description: A heavy double-action revolver. A bad round costs only that shot.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=5636&oldid=5631&mobileaction=toggle_view_mobile
estimates: [fireMode, capacity, failure, weight, value]
