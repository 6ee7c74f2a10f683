name: Bomb technician
icon: game-icons:space-suit
token: { disposition: neutral }
agility: -1
skillPoints: { repairing: 50, planted: 25 }
threat: 3
notes: A specialist in a bomb suit, who can be hired to clear a mined room.
source: "Our addition, on the published human: http://mazeworld.net/wiki/Humans"
estimates: [agility, skillPoints]
carries:
  - { like: eod-suit, worn: true }
  - { like: eod-helmet, worn: true }
  - { like: explosives-toolkit }
  - { like: c4-charge-mini, quantity: 2 }
  - { like: detonator }
  - { like: punch }
  - { like: kick }
