name: Grenadier
icon: game-icons:throwing-ball
token: { player: true }
skillPoints: { thrown: 25, grenade-launchers: 10, semi-auto-pistol: 10 }
notes: A ready player character, who throws things and fires a grenade launcher.
source: "Our addition, on the published human: http://mazeworld.net/wiki/Humans"
estimates: [skillPoints]
carries:
  - { like: m67, quantity: 4 }
  - { like: m84, quantity: 2 }
  - { like: molotov-cocktail, quantity: 2 }
  - { like: m18-grenade, quantity: 2 }
  - { like: m7a3, quantity: 2 }
  - { like: m79, rounds: 1, loadedWith: { like: 40mm-nato-he, quantity: 1 } }
  - { like: 40mm-nato-he, quantity: 2 }
  - { like: 40mm-nato-frag, quantity: 2 }
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: 9x19mm-rounds }
  - { like: combat-knife }
  - { like: light-t-vest, worn: true }
  - { like: gas-mask }
  - { like: first-aid-kit }
  - { like: bandage, quantity: 2 }
  - { like: field-ration }
  - { like: canteen-of-water }
  - { like: punch }
  - { like: kick }
