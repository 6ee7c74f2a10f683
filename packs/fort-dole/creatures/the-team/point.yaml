name: Point Officer
icon: game-icons:riot-shield
token: { player: true }
attributes: { physical: 6, psyche: 6, reflexes: 7, tactics: 4 }
notes: Goes in first, behind the shield.
source: Our addition, built by the rules for point-buy.
carries:
  - { like: service-pistol, held: true }
  - { like: pistol-magazine, quantity: 3 }
  - { like: ballistic-shield, held: true }
  - { like: helmet }
  - { like: soft-vest }
  - { like: baton }
  - { like: flashbang, quantity: 2 }
