name: Rag
type: gear
icon: game-icons:rolled-cloth
rag: true
weight: 0.1
value: 5
description: It may close one Light Wound, and is spent either way.
source: http://mazeworld.net/wiki/Healing
estimates: [weight, value]
