name: Trooper
icon: game-icons:brodie-helmet
token: { player: true }
hp: 12
maxHp: 12
dx: 12
ht: 12
speed: 6
dodge: 9
skills: { thrown: 13, fired: 13 }
carries:
  - { like: m67, quantity: 4 }
  - { like: m34-wp }
  - { like: under-barrel-40mm, quantity: 3 }
  - { like: flak-vest }
  - { like: steel-helmet }
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp, dx, ht, speed, dodge, skills]
