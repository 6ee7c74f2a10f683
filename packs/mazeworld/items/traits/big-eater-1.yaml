name: Big eater 1
type: trait
icon: game-icons:meal
points: 1
family: Big eater
upkeep: 1.25
incompatibleWith: [Light eater]
description: Needs more food and water each day.
source: http://mazeworld.net/wiki/Character_traits
