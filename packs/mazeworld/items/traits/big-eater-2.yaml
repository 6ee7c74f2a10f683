name: Big eater 2
type: trait
icon: game-icons:meal
points: 2
family: Big eater
upkeep: 1.5
incompatibleWith: [Light eater]
description: Needs more food and water each day.
source: http://mazeworld.net/wiki/Character_traits
