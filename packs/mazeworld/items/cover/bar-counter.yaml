name: Bar counter
type: cover
icon: game-icons:beer-stein
hp: 67
armorClass: A2
description: A long, solid bar. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/wiki/Bar
