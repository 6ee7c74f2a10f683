name: Detonator
type: detonator
icon: game-icons:walkie-talkie
weight: 1
description: Sets off every charge that its holder has placed, and nobody else's.
source: http://old.mazeworld.net/w/index.php?title=Key_Item&oldid=14148
