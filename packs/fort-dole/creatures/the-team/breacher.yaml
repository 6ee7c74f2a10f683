name: Breacher
icon: game-icons:crowbar
token: { player: true }
attributes: { physical: 8, tactics: 6, negotiation: 4 }
notes: Opens doors, and takes hold of whoever is behind them.
source: Our addition, built by the rules for point-buy.
carries:
  - { like: beanbag-shotgun, held: true }
  - { like: beanbag-shell, quantity: 12 }
  - { like: service-pistol }
  - { like: pistol-magazine, quantity: 2 }
  - { like: helmet }
  - { like: plate-carrier }
  - { like: pry-bar }
  - { like: c2-charge, quantity: 2 }
  - { like: flashbang }
