name: Bandit
icon: game-icons:bandit
notes: An unskilled robber in a leather jacket.
source: Our addition. Its figures are estimated by a model.
estimates: [parts]
carries:
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: combat-knife }
  - { like: leather-jacket, worn: true }
  - { like: punch }
  - { like: kick }
