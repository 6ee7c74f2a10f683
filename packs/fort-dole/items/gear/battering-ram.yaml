name: Battering ram
type: gear
icon: game-icons:siege-ram
forcing: 6
weight: 12
slot: main
description: It helps to force a door.
source: Our addition. The rules give it no figures.
estimates: [forcing, weight]
