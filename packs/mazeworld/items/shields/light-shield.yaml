name: Light shield
type: shield
icon: game-icons:energy-shield
kind: special
hp: 40
maxHp: 40
description: A shrine maiden's technique, kept here as an item. Until it breaks nothing passes it, not even a bouncing
  grenade. Casting it again (1 AE, Initiative Speed 9) refills its HP.
source: http://mazeworld.net/wiki/Shrine_maiden
