name: Sapper
icon: game-icons:miner
token: { player: true }
skillPoints: { planted: 25, repairing: 10 }
notes: A ready player character, who plants charges and gets clear.
source: Our addition. Its figures are estimated by a model.
estimates: [parts, skillPoints]
carries:
  - { like: c4-charge-mini, quantity: 3 }
  - { like: c4-charge, quantity: 2 }
  - { like: detonator }
  - { like: v40, quantity: 2 }
  - { like: remington-870, rounds: 6, loadedWith: { like: frag-12, quantity: 1 } }
  - { like: 12-gauge-slugs }
  - { like: combat-knife }
  - { like: explosives-toolkit }
  - { like: duct-tape }
  - { like: kevlar-3-vest, worn: true }
  - { like: first-aid-kit }
  - { like: punch }
  - { like: kick }
