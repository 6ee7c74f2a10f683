name: Trader
icon: game-icons:trade
token: { disposition: neutral }
skillPoints: { semi-auto-shotgun: 10 }
money: 500
notes: One of the two keepers of a shop, who fights only if provoked. Its weapons are our guess.
source: http://mazeworld.net/wiki/Trader
estimates: [money]
carries:
  - { like: benelli-m4, rounds: 7, loadedWith: { like: 12-gauge-plated-buckshot, quantity: 1 } }
  - { like: 12-gauge-plated-buckshot, quantity: 18 }
  - { like: punch }
  - { like: kick }
