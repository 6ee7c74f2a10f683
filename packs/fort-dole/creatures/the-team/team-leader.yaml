name: Team Leader
icon: game-icons:police-officer-head
token: { player: true }
attributes: { negotiation: 8 }
notes: Talks suspects down, and throws the first flashbang.
source: Our addition, built by the rules for point-buy.
carries:
  - { like: submachine-gun, held: true }
  - { like: smg-magazine, quantity: 3 }
  - { like: service-pistol }
  - { like: pistol-magazine, quantity: 2 }
  - { like: helmet }
  - { like: plate-carrier }
  - { like: flashbang, quantity: 2 }
