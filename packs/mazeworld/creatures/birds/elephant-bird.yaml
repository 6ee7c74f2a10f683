name: Elephant bird
icon: game-icons:ostrich
token: { size: 2 }
agility: 1
armorClass: C2
painSensitivity: 85
maxBlood: 23
blood: 23
parts:
  head: { group: head, hp: 12 }
  body: { group: body, hp: 82 }
  left-wing: { hp: 23, wing: true }
  right-wing: { hp: 23, wing: true }
  left-leg: { hp: 23, leg: true }
  right-leg: { hp: 23, leg: true }
  left-talon: { group: extremity, hp: 18, leg: true, on: left-leg }
  right-talon: { group: extremity, hp: 18, leg: true, on: right-leg }
weakPoints:
  beak: { name: Beak, on: head }
threat: 4
notes: A huge, bad-tempered bird that cannot fly.
source: http://mazeworld.net/wiki/Elephant_bird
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
    pain: { C1: 45, C2: 41, A1: 36, A2: 29, A3: 23, A4: 11, A5: 2 }
    source: http://mazeworld.net/wiki/Elephant_bird
  - name: Kick
    type: weapon
    icon: game-icons:boot-kick
    natural: true
    range: melee
    damageType: blunt
    attacks: 2
    speed: 3
    ldv: "+1"
    pain: { C1: 38, C2: 34, A1: 30, A2: 25, A3: 19, A4: 10, A5: 2 }
    source: http://mazeworld.net/wiki/Elephant_bird
  - name: Talon attack
    type: weapon
    icon: game-icons:bird-claw
    natural: true
    range: melee
    damageType: sharp
    attacks: 4
    speed: 5
    ldv: "+1"
    pain: { C1: 31, C2: 28, A1: 25, A2: 20, A3: 16, A4: 8, A5: 2 }
    source: http://mazeworld.net/wiki/Elephant_bird
