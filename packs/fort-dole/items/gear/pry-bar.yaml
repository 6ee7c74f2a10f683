name: Pry bar
type: gear
icon: game-icons:crowbar
forcing: 3
weight: 4
description: It helps a little to force a door.
source: Our addition. The rules give it no figures.
estimates: [forcing, weight]
