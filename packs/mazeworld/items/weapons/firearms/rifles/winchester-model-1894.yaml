name: Winchester Model 1894
type: weapon
icon: game-icons:winchester-rifle
calibre: .30-30
capacity: 7
skill: Lever-action
failure: eject
fireMode: lever-action
weight: 9
value: 600
description: The lever-action rifle of the old West.
source: http://mazeworld.net/w/index.php?title=Weapons&diff=5547&oldid=4134&mobileaction=toggle_view_mobile
estimates: [calibre, capacity, failure, weight, value]
