name: Rifle Officer
icon: game-icons:police-target
token: { player: true }
attributes: { shooting: 8, tactics: 4, negotiation: 4, observation: 7 }
notes: Sees it first, and hits it.
source: Our addition, built by the rules for point-buy.
carries:
  - { like: carbine, held: true }
  - { like: carbine-magazine, quantity: 3 }
  - { like: service-pistol }
  - { like: pistol-magazine, quantity: 2 }
  - { like: helmet }
  - { like: plate-carrier }
  - { like: stinger }
