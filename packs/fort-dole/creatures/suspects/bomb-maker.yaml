name: Bomb maker
icon: game-icons:robber-mask
role: suspect
morale: 36
attributes: { physical: 4, psyche: 7, reflexes: 4, shooting: 3, tactics: 8, negotiation: 2, observation: 5 }
important: true
notes: Better with wires than with a gun, and too proud to give up.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: machine-pistol, held: true }
  - { like: smg-magazine }
  - { like: pipe-bomb }
  - { like: soft-vest }
