name: Riot guard
icon: game-icons:riot-shield
skillPoints: { thrown: 10, pump-action: 10 }
threat: 3
notes: Masked and shielded, and armed to clear a room without killing.
source: "Our addition, on the published human: http://mazeworld.net/wiki/Humans"
estimates: [skillPoints]
carries:
  - { like: stinger, quantity: 2 }
  - { like: model-9430-tear-ball, quantity: 2 }
  - { like: remington-870, rounds: 6, loadedWith: { like: 12-gauge-slugs, quantity: 1 } }
  - { like: riot-shield, raised: true }
  - { like: light-t-vest, worn: true }
  - { like: gas-mask, worn: true }
  - { like: punch }
  - { like: kick }
