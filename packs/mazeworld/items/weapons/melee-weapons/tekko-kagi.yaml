name: Tekko-kagi
type: weapon
icon: game-icons:wolverine-claws
range: melee
damageType: sharp
skill: Martial arts
attacks: 2
attacksPerLevel: 1
pain: { C1: 20, C2: 18, A1: 14, A2: 11, A3: 8, A4: 4, A5: 1 }
ldv: "+2"
weight: 2
value: 300
description:
  Iron claws, worn on the hands. They can also stab (Piercing, 1d2 wounds), or slap with the back of the hand (Blunt,
  at power 0.6).
source: http://mazeworld.net/wiki/Tekko-kagi
