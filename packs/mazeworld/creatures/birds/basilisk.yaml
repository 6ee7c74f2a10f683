name: Basilisk
icon: game-icons:rooster
token: { size: 2 }
agility: 1
armorClass: A3
painSensitivity: 40
maxBlood: 26
blood: 26
parts:
  head: { group: head, hp: 13 }
  body: { group: body, hp: 90 }
  left-wing: { hp: 26, wing: true }
  right-wing: { hp: 26, wing: true }
  left-leg-1: { name: Left leg 1, hp: 26, leg: true }
  right-leg-1: { name: Right leg 1, hp: 26, leg: true }
  left-leg-2: { name: Left leg 2, hp: 26, leg: true }
  right-leg-2: { name: Right leg 2, hp: 26, leg: true }
  left-leg-3: { name: Left leg 3, hp: 26, leg: true }
  right-leg-3: { name: Right leg 3, hp: 26, leg: true }
  left-leg-4: { name: Left leg 4, hp: 26, leg: true }
  right-leg-4: { name: Right leg 4, hp: 26, leg: true }
  left-talon-1: { name: Left talon 1, group: extremity, hp: 19, leg: true, on: left-leg-1 }
  right-talon-1: { name: Right talon 1, group: extremity, hp: 19, leg: true, on: right-leg-1 }
  left-talon-2: { name: Left talon 2, group: extremity, hp: 19, leg: true, on: left-leg-2 }
  right-talon-2: { name: Right talon 2, group: extremity, hp: 19, leg: true, on: right-leg-2 }
  left-talon-3: { name: Left talon 3, group: extremity, hp: 19, leg: true, on: left-leg-3 }
  right-talon-3: { name: Right talon 3, group: extremity, hp: 19, leg: true, on: right-leg-3 }
  left-talon-4: { name: Left talon 4, group: extremity, hp: 19, leg: true, on: left-leg-4 }
  right-talon-4: { name: Right talon 4, group: extremity, hp: 19, leg: true, on: right-leg-4 }
weakPoints:
  beak: { name: Beak, on: head }
threat: 5
notes: A venomous, armored fowl on eight legs. It has wings but does not fly.
source: http://mazeworld.net/wiki/Basilisk
carries:
  - name: Peck
    type: weapon
    icon: game-icons:eagle-head
    natural: true
    range: melee
    damageType: piercing
    attacks: 2
    speed: 9
    ldv: "+2"
    pain: { C1: 39, C2: 35, A1: 31, A2: 25, A3: 20, A4: 10, A5: 2 }
    source: http://mazeworld.net/wiki/Basilisk
  - name: Talon attack
    type: weapon
    icon: game-icons:bird-claw
    natural: true
    range: melee
    damageType: sharp
    attacks: 8
    speed: 5
    pain: { C1: 22, C2: 20, A1: 18, A2: 14, A3: 11, A4: 6, A5: 1 }
    source: http://mazeworld.net/wiki/Basilisk
  - name: Poison bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: piercing
    attacks: 2
    speed: 9
    ldv: "+2"
    pain: { C1: 39, C2: 35, A1: 31, A2: 25, A3: 20, A4: 10, A5: 2 }
    venom: 1
    source: http://mazeworld.net/wiki/Basilisk
  - name: Poison spit
    type: weapon
    icon: game-icons:poison-bottle
    natural: true
    damageType: special
    speed: 9
    ldv: "-8"
    description: It causes no Pain or limb damage in the published rules, so its LDV cancels the die. The GM decides what a hit does.
    source: http://mazeworld.net/wiki/Basilisk
