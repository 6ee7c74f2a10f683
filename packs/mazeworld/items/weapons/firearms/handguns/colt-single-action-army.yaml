name: Colt Single Action Army
type: weapon
icon: game-icons:revolver
calibre: .45 Colt
capacity: 6
skill: SA revolver
fireMode: single-action
dualWield: true
weight: 3
value: 350
description: A cowboy's revolver, cocked by hand for each shot.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
