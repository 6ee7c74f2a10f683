name: Metal table
type: cover
icon: game-icons:table
hp: 36
armorClass: A2
description: A steel workbench. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Laboratory&oldid=10951
