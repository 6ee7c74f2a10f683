name: Greenhorn 3
type: trait
icon: game-icons:sprout
points: 6
family: Greenhorn
incompatibleWith: [Seasoned]
creationPoints: -9
description: Starts out with less training.
source: http://mazeworld.net/w/index.php?title=Character_customization&oldid=14291&diff=prev&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
