name: Lockpicks
type: gear
icon: game-icons:lockpicks
picking: 3
weight: 0.2
description: They help to pick a lock.
source: Our addition. The rules give it no figures.
estimates: [picking, weight]
