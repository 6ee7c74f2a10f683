name: Jorougumo
icon: game-icons:spider-face
token: { disposition: neutral }
species: Jorougumo
traitPoints: 3
agility: 1
armorClass: C2
painSensitivity: 150
maxBlood: 13
blood: 13
parts:
  head: { group: head, hp: 7 }
  torso: { group: upper-body, hp: 26 }
  hips: { group: lower-body, hp: 20 }
  left-arm: { hp: 13, arm: true }
  right-arm: { hp: 13, arm: true }
  left-leg-1: { name: Left leg 1, hp: 13, leg: true }
  right-leg-1: { name: Right leg 1, hp: 13, leg: true }
  left-leg-2: { name: Left leg 2, hp: 13, leg: true }
  right-leg-2: { name: Right leg 2, hp: 13, leg: true }
  left-leg-3: { name: Left leg 3, hp: 13, leg: true }
  right-leg-3: { name: Right leg 3, hp: 13, leg: true }
  left-leg-4: { name: Left leg 4, hp: 13, leg: true }
  right-leg-4: { name: Right leg 4, hp: 13, leg: true }
  left-hand: { group: extremity, hp: 10, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 10, arm: true, on: right-arm }
threat: 2
notes: A frail spider youkai, with eight legs and a venomous bite. It cannot kick.
source: http://mazeworld.net/wiki/Jorougumo
estimates: [strength]
carries:
  - { like: punch }
  - name: Poison bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 9
    pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 1 }
    usesStrength: false
    venom: 1
    source: http://mazeworld.net/wiki/Jorougumo
