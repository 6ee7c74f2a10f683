name: Seasoned 3
type: trait
icon: game-icons:laurels
points: -6
family: Seasoned
incompatibleWith: [Greenhorn]
creationPoints: 9
description: Starts out with more training.
source: http://mazeworld.net/w/index.php?title=Character_customization&oldid=14291&diff=prev&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
