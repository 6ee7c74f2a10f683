name: Molotov cocktail
type: explosive
icon: game-icons:molotov
explosion: none
incendiary: true
neverDud: true
weight: 3
value: 150
description: A bottle of spirits and motor oil with a rag for a wick. It has no blast, but can set a whole Side
  alight. A fumbled bottle is simply lost.
source: http://mazeworld.net/wiki/Molotov_cocktail
