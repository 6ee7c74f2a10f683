name: Drugged attacker
icon: game-icons:hooded-figure
role: suspect
morale: 18
attributes: { psyche: 1, reflexes: 3, shooting: 1, tactics: 1, negotiation: 1, observation: 1 }
painless: true
notes: Feels neither pain nor fear of it.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: machete, held: true }
