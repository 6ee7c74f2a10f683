name: Large file cabinet
type: cover
icon: game-icons:lockers
hp: 71
armorClass: A2
description: Steel drawers full of paper. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/wiki/Office_complex
