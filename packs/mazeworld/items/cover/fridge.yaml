name: Fridge
type: cover
icon: game-icons:fridge
hp: 60
armorClass: A3
description: A tall steel fridge. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Laboratory&oldid=10951
