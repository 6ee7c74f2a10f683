name: Imp
icon: game-icons:imp
threat: 1
armorClass: A1
maxBlood: 15
blood: 15
parts:
  head: { group: head, hp: 8 }
  torso: { group: upper-body, hp: 30 }
  hips: { group: lower-body, hp: 23 }
  left-arm: { hp: 15, arm: true }
  right-arm: { hp: 15, arm: true }
  left-leg: { hp: 15, leg: true }
  right-leg: { hp: 15, leg: true }
  left-hand: { group: extremity, hp: 11, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 11, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 11, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 11, leg: true, on: right-leg }
  tail: { hp: 15 }
skillPoints: { knives: 10, whip-lash: 10, semi-auto-pistol: 10 }
notes: A small demon in the pay of Hell, Inc. Its kit is our guess.
source: http://mazeworld.net/wiki/Imp
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 9
    pain: { C1: 30, C2: 27, A1: 24, A2: 20, A3: 15, A4: 8, A5: 2 }
    source: http://mazeworld.net/wiki/Imp
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 5
    pain: { C1: 23, C2: 21, A1: 18, A2: 15, A3: 12, A4: 6, A5: 1 }
    source: http://mazeworld.net/wiki/Imp
  - name: Fireball
    type: weapon
    icon: game-icons:fireball
    natural: true
    damageType: fire
    attacks: 3
    speed: 9
    ldv: "+2"
    pain: { C1: 25, C2: 25, A1: 25, A2: 25, A3: 25, A4: 25, A5: 25 }
    description: Each costs 1 Demonic Energy, which the GM counts.
    source: http://mazeworld.net/wiki/Imp
  - { like: combat-knife }
  - { like: punch }
  - { like: kick }
