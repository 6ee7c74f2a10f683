name: Medic
icon: game-icons:medical-pack
token: { player: true }
attributes: { psyche: 6, shooting: 4, tactics: 8 }
notes: Stops the bleeding, and picks the locks.
source: Our addition, built by the rules for point-buy.
carries:
  - { like: submachine-gun, held: true }
  - { like: smg-magazine, quantity: 2 }
  - { like: service-pistol }
  - { like: pistol-magazine, quantity: 2 }
  - { like: helmet }
  - { like: plate-carrier }
  - { like: stun-gun }
  - { like: stun-cartridge, quantity: 2 }
  - { like: lockpicks }
