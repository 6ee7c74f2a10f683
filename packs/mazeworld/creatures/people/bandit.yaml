name: Bandit
icon: game-icons:bandit
threat: 3
skillPoints: { bolt-action: 10, pump-action: 10, lever-action: 10, sa-revolver: 10 }
money: 40
notes: A robber in a cowboy hat, trained only in guns that are worked by hand. Its weapons are our guess. The wiki's
  bandit fights only if provoked; this one has been.
source: http://mazeworld.net/wiki/Bandit
estimates: [money]
carries:
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: baseball-bat }
  - { like: light-t-vest, worn: true }
  - { like: cowboy-hat, worn: true }
  - { like: punch }
  - { like: kick }
