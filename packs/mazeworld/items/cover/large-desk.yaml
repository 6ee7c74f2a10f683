name: Large desk
type: cover
icon: game-icons:desk
hp: 48
armorClass: A1
description: A manager's desk. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/wiki/Office_complex
