name: Flipped wooden table
type: cover
icon: game-icons:table
hp: 24
armorClass: hardskin
description: Light cover.
source: http://old.mazeworld.net/w/index.php?direction=next&oldid=8460&title=Cover
