name: Metal shelves
type: cover
icon: game-icons:bookshelf
hp: 60
armorClass: A1
description: A rack of stock. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Individual_shop&diff=10248&oldid=10246
