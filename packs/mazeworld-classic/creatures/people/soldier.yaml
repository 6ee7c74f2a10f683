name: Soldier
icon: game-icons:brodie-helmet
skillPoints: { assault-rifles: 25, thrown: 10 }
notes: A trained rifleman with grenades.
source: Our addition. Its figures are estimated by a model.
estimates: [parts, skillPoints]
carries:
  - { like: akm, rounds: 30, loadedWith: { like: 7-62x39mm-rounds, quantity: 1 } }
  - { like: 7-62x39mm-rounds }
  - { like: rgd-5, quantity: 2 }
  - { like: kevlar-3-vest, worn: true }
  - { like: combat-helmet, worn: true }
  - { like: punch }
  - { like: kick }
