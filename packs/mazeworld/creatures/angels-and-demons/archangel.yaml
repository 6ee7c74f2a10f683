name: Archangel
icon: game-icons:angel-wings
threat: 5
agility: 1
armorClass: A4
painSensitivity: 50
maxBlood: 30
blood: 30
parts:
  head: { group: head, hp: 20 }
  torso: { group: upper-body, hp: 80 }
  hips: { group: lower-body, hp: 60 }
  left-arm: { hp: 40, arm: true }
  right-arm: { hp: 40, arm: true }
  left-leg: { hp: 40, leg: true }
  right-leg: { hp: 40, leg: true }
  left-hand: { group: extremity, hp: 30, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 30, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 30, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 30, leg: true, on: right-leg }
  left-wing-1: { name: Left wing 1, hp: 40, wing: true }
  right-wing-1: { name: Right wing 1, hp: 40, wing: true }
  left-wing-2: { name: Left wing 2, hp: 40, wing: true }
  right-wing-2: { name: Right wing 2, hp: 40, wing: true }
  left-wing-3: { name: Left wing 3, hp: 40, wing: true }
  right-wing-3: { name: Right wing 3, hp: 40, wing: true }
canFly: true
notes: A six-winged officer of Heaven, Ltd. All its powers but the shield are left to the GM. Its kit is our guess.
source: http://mazeworld.net/wiki/Archangel
estimates: [canFly]
carries:
  - { like: spear }
  - {
      like: light-shield,
      name: Super light shield,
      hp: 60,
      maxHp: 60,
      description: "Until it breaks nothing passes it. Casting it again (2 AE, Initiative Speed 5) refills its HP.",
      source: http://mazeworld.net/wiki/Archangel,
    }
  - { like: punch }
  - { like: kick }
