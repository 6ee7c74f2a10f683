name: Addiction-prone
type: trait
icon: game-icons:syringe
points: 2
family: Addiction-prone
incompatibleWith: [Substance resilient]
description: Twice as likely to become addicted. Addiction is for the GM to play.
source: http://mazeworld.net/wiki/Character_traits
