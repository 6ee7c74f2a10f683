name: Wooden crate
type: cover
icon: game-icons:wooden-crate
hp: 40
armorClass: A1
description: A packing crate. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/w/index.php?title=Individual_shop&diff=10248&oldid=10246
