name: Bystander
icon: game-icons:person
token: { disposition: neutral }
role: civilian
morale: 5
attributes: { physical: 3, psyche: 3, reflexes: 3, shooting: 1, tactics: 1, negotiation: 4, observation: 4 }
notes: Gives up at the first order.
source: Our addition. The rules give its morale.
estimates: [attributes]
