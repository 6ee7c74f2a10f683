name: Storage boxes
type: cover
icon: game-icons:cardboard-box-closed
hp: 66
armorClass: A3
description: A stack of full boxes. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/wiki/Bar
