name: Feline halfling
icon: game-icons:cat
token: { disposition: neutral }
species: Feline halfling
traitPoints: 3
agility: 1
parts:
  head: { group: head, hp: 10 }
  torso: { group: upper-body, hp: 40 }
  hips: { group: lower-body, hp: 30 }
  left-arm: { hp: 20, arm: true }
  right-arm: { hp: 20, arm: true }
  left-leg: { hp: 20, leg: true }
  right-leg: { hp: 20, leg: true }
  left-hand: { group: extremity, hp: 15, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 15, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 15, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 15, leg: true, on: right-leg }
  tail: { hp: 20 }
strength: 90
threat: 3
notes: Nimble and clawed, but a little weaker than a human.
source: http://mazeworld.net/wiki/Feline_halfling
carries:
  - { like: punch }
  - { like: kick }
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 4
    speed: 1
    ldv: "-2"
    pain: { C1: 15, C2: 14, A1: 12, A2: 10, A3: 8, A4: 4, A5: 3 }
    usesStrength: false
    wounds: 1d3
    source: http://mazeworld.net/wiki/Feline_halfling
