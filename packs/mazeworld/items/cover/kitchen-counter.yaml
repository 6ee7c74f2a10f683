name: Kitchen counter
type: cover
icon: game-icons:gas-stove
hp: 60
armorClass: A3
description: A fitted counter. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Laboratory&oldid=10951
