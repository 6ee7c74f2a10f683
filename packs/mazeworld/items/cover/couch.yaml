name: Couch
type: cover
icon: game-icons:sofa
hp: 36
armorClass: A1
description: Springs and stuffing. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Laboratory&oldid=10951
