name: Cartel sicario
icon: game-icons:balaclava
role: suspect
morale: 35
attributes: { physical: 6, psyche: 7, reflexes: 6, shooting: 7, negotiation: 3, observation: 6 }
notes: A professional, who fights to the end.
source: Our addition. The rules give it no figures.
estimates: [attributes, morale]
carries:
  - { like: assault-rifle, held: true }
  - { like: rifle-magazine, quantity: 3 }
  - { like: plate-carrier }
  - { like: frag-grenade }
