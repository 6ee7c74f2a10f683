name: Marlin Model 336W
type: weapon
icon: game-icons:winchester-rifle
calibre: .30-30
capacity: 6
skill: Lever-action
failure: eject
fireMode: lever-action
weight: 9
value: 550
description: A lever-action hunting carbine.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
