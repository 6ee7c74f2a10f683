name: Gang boss
icon: game-icons:robber
role: suspect
morale: 30
attributes: { psyche: 6, tactics: 3, negotiation: 7 }
important: true
notes: The one that the warrant names.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: machine-pistol, held: true }
  - { like: smg-magazine, quantity: 2 }
  - { like: soft-vest }
