name: M18 grenade
type: explosive
icon: game-icons:smoke-bomb
explosion: none
cloud: smoke
weight: 3
value: 300
description: A canister of coloured smoke that hides one Side for 3 turns. It spoils aim both ways, and a gas mask is no help.
source: http://mazeworld.net/w/index.php?title=M18_grenade&oldid=4224&diff=prev
