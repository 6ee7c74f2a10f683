name: Greenhorn 1
type: trait
icon: game-icons:sprout
points: 2
family: Greenhorn
incompatibleWith: [Seasoned]
creationPoints: -3
description: Starts out with less training.
source: http://mazeworld.net/w/index.php?title=Character_customization&oldid=14291&diff=prev&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
