name: Bandit
icon: game-icons:bandit
notes: An unskilled, unarmored robber.
source: "Our addition, on the published human: http://mazeworld.net/wiki/Humans"
carries:
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: baseball-bat }
  - { like: punch }
  - { like: kick }
