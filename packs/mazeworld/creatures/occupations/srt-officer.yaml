name: SRT Officer
icon: game-icons:visored-helm
threat: 3
skillPoints:
  {
    semi-auto-pistol: 50,
    semi-auto-rifle: 50,
    automatic-rifle: 50,
    da-revolver: 50,
    sa-revolver: 50,
    pump-action: 50,
    one-handed-clubs: 50,
    semi-auto-shotgun: 50,
    thrown: 50,
  }
money: 120
notes: One of a police assault team of five. Its weapons are our guess.
source: http://mazeworld.net/wiki/SRT_Officer
estimates: [money]
carries:
  - { like: colt-m4a1, rounds: 30, loadedWith: { like: 5-56x45mm-nato-rounds, quantity: 1 } }
  - { like: 5-56x45mm-nato-rounds, quantity: 30 }
  - { like: m84, quantity: 2 }
  - { like: police-baton }
  - { like: sra-face-shield-helmet, worn: true }
  - { like: sra-riot-vest, worn: true }
  - { like: sra-arm-pads, worn: true }
  - { like: sra-leg-pads, worn: true }
  - { like: combat-boots, worn: true }
  - { like: punch }
  - { like: kick }
