name: Greenhorn 2
type: trait
icon: game-icons:sprout
points: 4
family: Greenhorn
incompatibleWith: [Seasoned]
creationPoints: -6
description: Starts out with less training.
source: http://mazeworld.net/w/index.php?title=Character_customization&oldid=14291&diff=prev&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
