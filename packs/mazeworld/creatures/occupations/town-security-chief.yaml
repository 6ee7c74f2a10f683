name: Town Security Chief
icon: game-icons:guarded-tower
token: { disposition: neutral }
skillPoints: { semi-auto-pistol: 25, semi-auto-rifle: 25, automatic-rifle: 25, pump-action: 25 }
money: 200
notes: The head of a town's guards, who fights only if provoked. Its weapons are our guess.
source: http://mazeworld.net/wiki/Town_Security_Chief
estimates: [money]
carries:
  - { like: mossberg-500-persuader, rounds: 7, loadedWith: { like: 12-gauge-plated-buckshot, quantity: 1 } }
  - { like: 12-gauge-plated-buckshot, quantity: 10 }
  - { like: heavy-k-vest, worn: true }
  - { like: punch }
  - { like: kick }
