name: Table
type: cover
icon: game-icons:table
hp: 36
armorClass: A1
description: A table, tipped on its side. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Laboratory&oldid=10951
