name: Town Security Guard
icon: game-icons:guards
token: { disposition: neutral }
skillPoints: { semi-auto-pistol: 10, semi-auto-rifle: 10, automatic-rifle: 10, pump-action: 10 }
money: 60
notes: A town's own guard, who fights only if provoked. Its weapons are our guess.
source: http://mazeworld.net/wiki/TownSec
estimates: [money]
carries:
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: 9x19mm-rounds, quantity: 17 }
  - { like: heavy-k-vest, worn: true }
  - { like: punch }
  - { like: kick }
