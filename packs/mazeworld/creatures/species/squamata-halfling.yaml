name: Squamata halfling
icon: game-icons:snake
token: { disposition: neutral }
species: Squamata halfling
traitPoints: 3
parts:
  head: { group: head, hp: 8 }
  torso: { group: upper-body, hp: 32 }
  hips: { group: lower-body, hp: 24 }
  left-arm: { hp: 16, arm: true }
  right-arm: { hp: 16, arm: true }
  left-leg: { hp: 16, leg: true }
  right-leg: { hp: 16, leg: true }
  left-hand: { group: extremity, hp: 12, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 12, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 12, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 12, leg: true, on: right-leg }
  tail: { hp: 16 }
threat: 3
notes: Frailer than a human, with a venomous bite.
source: http://mazeworld.net/wiki/Squamata_halfling
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
  - name: Snakebite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 5
    ldv: "+1"
    pain: { C1: 38, C2: 34, A1: 30, A2: 25, A3: 19, A4: 10, A5: 2 }
    usesStrength: false
    venom: 2
    source: http://mazeworld.net/wiki/Squamata_halfling
