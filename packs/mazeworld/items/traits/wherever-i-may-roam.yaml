name: Wherever I may roam
type: trait
icon: game-icons:walking-boot
points: -1
family: Wherever I may roam
travelFatigue: 0.5
description: Tires slowly on the road.
source: http://mazeworld.net/w/index.php?title=Effects&diff=12089&oldid=12062&mobileaction=toggle_view_mobile
estimates: [points]
