name: Angel
icon: game-icons:angel-outfit
threat: 2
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
  left-wing: { hp: 20, wing: true }
  right-wing: { hp: 20, wing: true }
canFly: true
notes: A winged servant of Heaven, Ltd. Its healing beam and Light ball are left to the GM. Its kit is our guess.
source: http://mazeworld.net/wiki/Angel
estimates: [canFly]
carries:
  - { like: spear }
  - {
      like: light-shield,
      name: Light shield,
      hp: 40,
      maxHp: 40,
      description: "Until it breaks nothing passes it. Casting it again (1 AE, Initiative Speed 9) refills its HP.",
      source: http://mazeworld.net/wiki/Angel,
    }
  - { like: punch }
  - { like: kick }
