name: Chlorine bomb
type: explosive
icon: game-icons:poison-gas
explosion: none
cloud: chlorine
weight: 3
description: A smoke canister refilled with poison. Its cloud lasts 4 turns, and eats at flesh as well as lungs. It is
  crafted, never sold.
source: http://mazeworld.net/wiki/Chlorine_bomb
