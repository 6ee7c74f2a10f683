name: Flak jacket
type: armor
icon: game-icons:leather-vest
slot: body-armor
covers: [torso]
armorClass: A1
proof: [blunt]
resists: [sharp, piercing]
plateCarrier: true
weight: 14
value: 400
description: An old, bulky army vest that slows fragments.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [plateCarrier, armorClass, proof, resists, weight, value]
