name: Gas mask
type: gear
icon: game-icons:gas-mask
slot: face
gasImmune: true
uses: 20
weight: 1
description: Its filter lasts 20 turns in gas.
source: http://old.mazeworld.net/w/index.php?diff=cur&oldid=13938&title=Gas_mask
