name: Brittle bones
type: trait
icon: game-icons:broken-bone
points: 4
family: Brittle bones
brittleBones: true
incompatibleWith: [Sturdy bones]
description: Cannot use a part with a broken bone.
source: http://mazeworld.net/wiki/Character_traits
