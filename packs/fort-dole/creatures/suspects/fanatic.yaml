name: Fanatic
icon: game-icons:robber-mask
role: suspect
morale: 45
attributes: { psyche: 9, reflexes: 4, shooting: 4, tactics: 4, negotiation: 1, observation: 4 }
notes: Will die before giving up.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: assault-rifle, held: true }
  - { like: rifle-magazine, quantity: 2 }
  - { like: pipe-bomb, quantity: 2 }
