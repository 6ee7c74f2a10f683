name: Safe-cracker
icon: game-icons:robber
token: { player: true }
hp: 11
maxHp: 11
dx: 12
ht: 11
speed: 5.75
skills: { thrown: 12 }
carries:
  - { like: dynamite-20-lb }
  - { like: tnt-1-lb, quantity: 2 }
  - { like: detonator }
  - { like: concussion-grenade, quantity: 2 }
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp, dx, ht, speed, skills]
