name: Wooden crate
type: cover
icon: game-icons:wooden-crate
hp: 24
armorClass: hardskin
description: Light cover.
source: http://old.mazeworld.net/w/index.php?direction=next&oldid=8460&title=Cover
