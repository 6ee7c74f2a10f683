name: Guhin
icon: game-icons:wolf-head
token: { disposition: neutral }
species: Guhin
traitPoints: 3
agility: 2
armorClass: C2
painSensitivity: 75
maxBlood: 26
blood: 26
parts:
  head: { group: head, hp: 13 }
  torso: { group: upper-body, hp: 51 }
  hips: { group: lower-body, hp: 39 }
  left-arm: { hp: 26, arm: true }
  right-arm: { hp: 26, arm: true }
  left-leg: { hp: 26, leg: true }
  right-leg: { hp: 26, leg: true }
  left-hand: { group: extremity, hp: 19, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 19, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 19, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 19, leg: true, on: right-leg }
  tail: { hp: 26 }
threat: 3
notes: A quick, hardy wolf youkai. The GM plays its techniques and its nose, which tells whether a Side holds anyone.
source: http://mazeworld.net/wiki/Guhin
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
    source: http://mazeworld.net/wiki/Guhin
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 1
    pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 3 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Guhin
