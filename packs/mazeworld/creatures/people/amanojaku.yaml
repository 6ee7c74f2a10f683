name: Amanojaku
icon: game-icons:oni
agility: -1
armorClass: A2
painSensitivity: 50
maxBlood: 43
blood: 43
parts:
  head: { group: head, hp: 21 }
  torso: { group: upper-body, hp: 86 }
  hips: { group: lower-body, hp: 64 }
  left-arm: { hp: 43, arm: true }
  right-arm: { hp: 43, arm: true }
  left-leg: { hp: 43, leg: true }
  right-leg: { hp: 43, leg: true }
  left-hand: { group: extremity, hp: 32, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 32, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 32, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 32, leg: true, on: right-leg }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
  crotch: { on: hips }
sturdy: true
skillPoints: { two-handed-clubs: 25, martial-arts: 25 }
threat: 3
notes: A hulking, spiteful demon that can use weapons.
source: http://mazeworld.net/wiki/Amanojaku
carries:
  - { like: punch }
  - { like: kick }
