name: Agile 2
type: trait
icon: game-icons:acrobatic
points: -4
family: Agile
agility: 2
incompatibleWith: [Clumsy]
description: Quicker on their feet than most.
source: http://mazeworld.net/wiki/Character_traits
