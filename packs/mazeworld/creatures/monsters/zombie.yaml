name: Zombie
icon: game-icons:shambling-zombie
threat: 1
agility: -2
painSensitivity: 0
maxBlood: 0
blood: 0
parts:
  head: { group: head, hp: 6 }
  torso: { group: upper-body, hp: 24 }
  hips: { group: lower-body, hp: 18 }
  left-arm: { hp: 12, arm: true }
  right-arm: { hp: 12, arm: true }
  left-leg: { hp: 12, leg: true }
  right-leg: { hp: 12, leg: true }
  left-hand: { group: extremity, hp: 9, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 9, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 9, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 9, leg: true, on: right-leg }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
notes: A walking corpse with no Pain and no Blood. Only a broken head or torso stops it.
source: http://mazeworld.net/wiki/Zombie
carries:
  - name: Strike
    type: weapon
    icon: game-icons:punch
    natural: true
    range: melee
    damageType: blunt
    attacks: 2
    speed: 5
    ldv: "-2"
    pain: { C1: 18, C2: 16, A1: 14, A2: 12, A3: 9, A4: 5, A5: 1 }
    source: http://mazeworld.net/wiki/Zombie
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: piercing
    attacks: 2
    speed: 5
    ldv: "-1"
    pain: { C1: 14, C2: 13, A1: 11, A2: 9, A3: 7, A4: 4, A5: 1 }
    source: http://mazeworld.net/wiki/Zombie
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 9
    pain: { C1: 24, C2: 22, A1: 19, A2: 16, A3: 12, A4: 6, A5: 1 }
    source: http://mazeworld.net/wiki/Zombie
