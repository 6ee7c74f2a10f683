name: Lab coat
type: armor
icon: game-icons:lab-coat
slot: body-armor
covers: [torso, hips, left-arm, right-arm]
armorClass: C2
resists: [blunt, sharp]
weight: 5
value: 90
description: Stout cotton from the neck to the knees.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/List_of_body_armors"
estimates: [armorClass, resists, weight, value]
