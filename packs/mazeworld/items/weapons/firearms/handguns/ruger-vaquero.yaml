name: Ruger Vaquero
type: weapon
icon: game-icons:revolver
calibre: .357 Magnum
capacity: 6
skill: SA revolver
fireMode: single-action
dualWield: true
alsoFires: [.38 Special]
weight: 3
value: 400
description: A modern single-action revolver.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
