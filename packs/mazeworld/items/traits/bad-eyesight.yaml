name: Bad eyesight
type: trait
icon: game-icons:spectacles
points: 2
family: Bad eyesight
ft: 1
description: Misses more often, with any weapon.
source: http://mazeworld.net/wiki/Character_traits
