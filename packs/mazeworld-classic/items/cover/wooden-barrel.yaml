name: Wooden barrel
type: cover
icon: game-icons:barrel
hp: 16
armorClass: hardskin
description: Light cover.
source: http://old.mazeworld.net/w/index.php?direction=next&oldid=8460&title=Cover
