name: Scientist
icon: game-icons:lab-coat
token: { disposition: neutral }
threat: 3
skillPoints: { semi-auto-rifle: 10, automatic-rifle: 10 }
money: 150
notes: A researcher in the field, who fights only if provoked. Its weapons are our guess.
source: http://mazeworld.net/wiki/Scientist
estimates: [money]
carries:
  - { like: m1-carbine, rounds: 15, loadedWith: { like: 30-carbine-rounds, quantity: 1 } }
  - { like: antivenom }
  - { like: lab-coat, worn: true }
  - { like: punch }
  - { like: kick }
