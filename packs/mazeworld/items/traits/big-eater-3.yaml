name: Big eater 3
type: trait
icon: game-icons:meal
points: 3
family: Big eater
upkeep: 2
incompatibleWith: [Light eater]
description: Needs more food and water each day.
source: http://mazeworld.net/wiki/Character_traits
