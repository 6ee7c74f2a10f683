name: Equine halfling
icon: game-icons:horse-head
token: { disposition: neutral }
species: Equine halfling
traitPoints: 3
maxBlood: 19
blood: 19
parts:
  head: { group: head, hp: 11 }
  torso: { group: upper-body, hp: 44 }
  hips: { group: lower-body, hp: 33 }
  left-arm: { hp: 22, arm: true }
  right-arm: { hp: 22, arm: true }
  left-leg: { hp: 22, leg: true }
  right-leg: { hp: 22, leg: true }
  left-hand: { group: extremity, hp: 17, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 17, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 17, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 17, leg: true, on: right-leg }
threat: 3
notes: A little tougher than a human, with a little less Blood.
source: http://mazeworld.net/wiki/Equine_halfling
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
