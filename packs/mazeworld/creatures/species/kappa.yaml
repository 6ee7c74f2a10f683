name: Kappa
icon: game-icons:turtle
token: { disposition: neutral }
species: Kappa
traitPoints: 3
armorClass: C2
painSensitivity: 150
maxBlood: 12
blood: 12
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
skillPoints: { crafting: 100, repairing: 100 }
threat: 2
notes: A frail river youkai, and a master of crafting and repairs.
source: http://mazeworld.net/wiki/Kappa
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 3
    pain: { C1: 25, C2: 23, A1: 20, A2: 16, A3: 13, A4: 6, A5: 1 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Kappa
