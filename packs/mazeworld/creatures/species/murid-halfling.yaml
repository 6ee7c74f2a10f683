name: Murid halfling
icon: game-icons:rat
token: { disposition: neutral }
species: Murid halfling
traitPoints: 3
maxBlood: 21
blood: 21
parts:
  head: { group: head, hp: 9 }
  torso: { group: upper-body, hp: 36 }
  hips: { group: lower-body, hp: 27 }
  left-arm: { hp: 18, arm: true }
  right-arm: { hp: 18, arm: true }
  left-leg: { hp: 18, leg: true }
  right-leg: { hp: 18, leg: true }
  left-hand: { group: extremity, hp: 14, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 14, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 14, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 14, leg: true, on: right-leg }
  tail: { hp: 18 }
threat: 3
notes: A little frailer than a human, with a little more Blood.
source: http://mazeworld.net/w/index.php?title=Murid_halfling&oldid=9193
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
