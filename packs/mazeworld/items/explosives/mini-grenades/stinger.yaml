name: Stinger
type: explosive
icon: game-icons:stun-grenade
explosion: none
flashbang: true
projectiles:
  count: 1d4
  ldv: "-6"
  damageType: blunt
  pain: { C1: 8, C2: 7, A1: 6, A2: 5, A3: 4, A4: 2, A5: 1 }
weight: 2
value: 500
description: A less-lethal grenade that blinds a Side for 2 turns and pelts it with rubber pellets.
source: http://mazeworld.net/wiki/Stinger
estimates: [explosion, projectiles]
