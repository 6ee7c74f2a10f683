name: Soldier
icon: game-icons:brodie-helmet
skillPoints: { automatic-rifle: 25, thrown: 10, grenade-launchers: 10 }
threat: 3
notes: A trained, armored rifleman with grenades.
source: "Our addition, on the published human: http://mazeworld.net/wiki/Humans"
estimates: [skillPoints]
carries:
  - { like: akm, rounds: 30, loadedWith: { like: 7-62x39mm-rounds, quantity: 1 } }
  - { like: 7-62x39mm-rounds }
  - { like: gp-30, rounds: 1, loadedWith: { like: vog-25p, quantity: 1 } }
  - { like: rgd-5, quantity: 2 }
  - { like: heavy-t-vest, worn: true }
  - { like: combat-helmet, worn: true }
  - { like: combat-boots, worn: true }
  - { like: bandage, quantity: 2 }
  - { like: punch }
  - { like: kick }
