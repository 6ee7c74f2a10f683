name: Enforcer
icon: game-icons:bandit
role: suspect
morale: 32
attributes: { physical: 7, reflexes: 4, shooting: 4, tactics: 2, negotiation: 2, observation: 3 }
notes: Big, and used to being shot at.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: sawn-off-shotgun, held: true }
  - { like: buckshot-shell, quantity: 6 }
  - { like: baseball-bat }
