name: Hostage
icon: game-icons:kneeling
token: { disposition: neutral }
role: civilian
morale: 5
attributes: { physical: 3, psyche: 3, reflexes: 3, shooting: 1, tactics: 1, negotiation: 4, observation: 4 }
handsTied: true
notes: Tied up, and waiting for rescue.
source: Our addition. The rules give its morale.
estimates: [attributes]
