name: Seasoned 1
type: trait
icon: game-icons:laurels
points: -2
family: Seasoned
incompatibleWith: [Greenhorn]
creationPoints: 3
description: Starts out with more training.
source: http://mazeworld.net/w/index.php?title=Character_customization&oldid=14291&diff=prev&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
