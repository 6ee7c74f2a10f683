name: Desk
type: cover
icon: game-icons:desk
hp: 36
armorClass: A1
description: An office desk. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Laboratory&oldid=10951
