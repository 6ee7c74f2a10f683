name: Bomb technician
icon: game-icons:space-suit
token: { disposition: neutral }
skillPoints: { repairing: 25 }
notes: Explosion-proof on all but the hands.
source: Our addition. Its figures are estimated by a model.
estimates: [parts, skillPoints]
carries:
  - { like: eod-suit, worn: true }
  - { like: eod-helmet, worn: true }
  - { like: explosives-toolkit }
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: punch }
  - { like: kick }
