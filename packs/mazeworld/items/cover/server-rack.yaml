name: Server rack
type: cover
icon: game-icons:server-rack
hp: 90
armorClass: A5
description: A cabinet of dense machinery. It takes a direct hit, but does not stop splash.
source: http://mazeworld.net/wiki/Office_complex
