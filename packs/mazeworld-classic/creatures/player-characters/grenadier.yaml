name: Grenadier
icon: game-icons:throwing-ball
token: { player: true }
skillPoints: { thrown: 25, grenade-launchers: 10 }
notes: A ready player character, who throws things and fires a grenade launcher.
source: Our addition. Its figures are estimated by a model.
estimates: [parts, skillPoints]
carries:
  - { like: v40, quantity: 4 }
  - { like: mkiiia2, quantity: 2 }
  - { like: m67, quantity: 2 }
  - { like: molotov-cocktail, quantity: 2 }
  - { like: m84, quantity: 2 }
  - { like: m18, quantity: 2 }
  - { like: m79, rounds: 1, loadedWith: { like: 40mm-nato-he, quantity: 1 } }
  - { like: 40mm-nato-frag, quantity: 2 }
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: 9x19mm-rounds }
  - { like: kevlar-2-vest, worn: true }
  - { like: first-aid-kit }
  - { like: punch }
  - { like: kick }
