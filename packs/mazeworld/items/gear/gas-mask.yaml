name: Gas mask
type: gear
icon: game-icons:gas-mask
slot: face
gasImmune: true
uses: 20
value: 200
weight: 1
description: Keeps out tear gas and chlorine, but does nothing against smoke. Its filter lasts 20 turns and cannot be renewed.
source: http://mazeworld.net/wiki/Key_items
estimates: [weight]
