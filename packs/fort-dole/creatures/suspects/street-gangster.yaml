name: Street gangster
icon: game-icons:hoodie
role: suspect
morale: 12
attributes: { physical: 4, psyche: 3, reflexes: 4, shooting: 3, tactics: 1, negotiation: 3, observation: 3 }
notes: Panicking, and afraid of prison.
source: Our addition. The rules give its morale.
estimates: [attributes]
carries:
  - { like: heavy-pistol, held: true }
  - { like: heavy-pistol-magazine }
