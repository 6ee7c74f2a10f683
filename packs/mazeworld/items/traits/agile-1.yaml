name: Agile 1
type: trait
icon: game-icons:acrobatic
points: -2
family: Agile
agility: 1
incompatibleWith: [Clumsy]
description: Quicker on their feet than most.
source: http://mazeworld.net/wiki/Character_traits
