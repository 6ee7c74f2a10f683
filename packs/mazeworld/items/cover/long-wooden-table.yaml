name: Long wooden table
type: cover
icon: game-icons:table
hp: 44
armorClass: A2
description: A boardroom table. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/wiki/Office_complex
