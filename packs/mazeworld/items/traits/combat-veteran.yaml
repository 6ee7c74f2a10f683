name: Combat veteran
type: trait
icon: game-icons:medal
points: -2
family: Combat veteran
incompatibleWith: [Scaredy-cat]
combatStress: 0.5
description: Keeps calm in a fight.
source: http://mazeworld.net/w/index.php?title=Effects&diff=12089&oldid=12062&mobileaction=toggle_view_mobile
estimates: [points, incompatibleWith]
