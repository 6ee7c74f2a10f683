name: Yousei
icon: game-icons:fairy
token: { disposition: neutral }
species: Yousei
traitPoints: 3
maxBlood: 10
blood: 10
parts:
  head: { group: head, hp: 5 }
  torso: { group: upper-body, hp: 20 }
  hips: { group: lower-body, hp: 15 }
  left-arm: { hp: 10, arm: true }
  right-arm: { hp: 10, arm: true }
  left-leg: { hp: 10, leg: true }
  right-leg: { hp: 10, leg: true }
  left-hand: { group: extremity, hp: 5, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 5, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 5, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 5, leg: true, on: right-leg }
  left-wing: { hp: 10, wing: true }
  right-wing: { hp: 10, wing: true }
canFly: true
threat: 1
notes: A winged youkai with half a human's health. The GM plays its gift for training.
source: http://mazeworld.net/wiki/Yousei
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
