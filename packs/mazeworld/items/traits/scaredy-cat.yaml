name: Scaredy-cat
type: trait
icon: game-icons:screaming
points: 2
family: Scaredy-cat
combatStress: 2
incompatibleWith: [Blood Knight]
description: Is badly shaken by a fight.
source: http://mazeworld.net/w/index.php?title=Effects&diff=12089&oldid=12062&mobileaction=toggle_view_mobile
estimates: [points]
