name: Can't get no sleep
type: trait
icon: game-icons:night-sleep
points: 2
family: Can't get no sleep
sleep: 0.5
description: Gets half the rest from sleep.
source: http://mazeworld.net/wiki/Character_traits
