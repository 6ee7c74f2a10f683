name: Seasoned 2
type: trait
icon: game-icons:laurels
points: -4
family: Seasoned
incompatibleWith: [Greenhorn]
creationPoints: 6
description: Starts out with more training.
source: http://mazeworld.net/w/index.php?title=Character_customization&oldid=14291&diff=prev&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
