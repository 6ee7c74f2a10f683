name: Ambidextrous
type: trait
icon: game-icons:crossed-pistols
points: -1
family: Ambidextrous
ambidextrous: true
description: As good with one hand as with the other.
source: http://mazeworld.net/wiki/Character_traits
