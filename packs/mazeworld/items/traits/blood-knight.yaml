name: Blood Knight
type: trait
icon: game-icons:bloody-sword
points: -2
family: Blood Knight
reliefPerKill: 1
incompatibleWith: [Scaredy-cat]
description: Sleeps better after a kill.
source: http://mazeworld.net/wiki/Character_traits
