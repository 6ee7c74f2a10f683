name: Block of concrete
type: cover
icon: game-icons:stone-block
hp: 98
armorClass: A4
description: A road block. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Town_Entrance&oldid=11102
