name: Lookout
icon: game-icons:hood
role: suspect
morale: 8
attributes: { physical: 3, psyche: 2, shooting: 2, tactics: 1, negotiation: 3, observation: 6 }
notes: More likely to run than to fight.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: knife, held: true }
