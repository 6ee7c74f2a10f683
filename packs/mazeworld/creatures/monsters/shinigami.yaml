name: Shinigami
icon: game-icons:grim-reaper
threat: 5
agility: 3
armorClass: A4
painSensitivity: 20
maxBlood: 16
blood: 16
parts:
  head: { group: head, hp: 12 }
  torso: { group: upper-body, hp: 48 }
  hips: { group: lower-body, hp: 36 }
  left-arm: { hp: 24, arm: true }
  right-arm: { hp: 24, arm: true }
  left-leg: { hp: 24, leg: true }
  right-leg: { hp: 24, leg: true }
  left-hand: { group: extremity, hp: 18, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 18, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 18, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 18, leg: true, on: right-leg }
notes: A reaper that barely feels Pain. Its Withering ball, a cloud that drains the Blood of a whole Side, is left to
  the GM.
source: http://mazeworld.net/wiki/Shinigami
carries:
  - name: Force bullet
    type: weapon
    icon: game-icons:supersonic-bullet
    natural: true
    speed: 14
    ldv: "+3"
    pain: { C1: 70, C2: 63, A1: 56, A2: 46, A3: 35, A4: 18, A5: 4 }
    source: http://mazeworld.net/wiki/Shinigami
  - name: Energy slash
    type: weapon
    icon: game-icons:energy-sword
    natural: true
    damageType: sharp
    attacks: 2
    speed: 22
    ldv: "+3"
    pain: { C1: 40, C2: 36, A1: 32, A2: 26, A3: 20, A4: 10, A5: 2 }
    description: It needs a scythe in hand.
    source: http://mazeworld.net/wiki/Shinigami
  - { like: punch }
  - { like: kick }
