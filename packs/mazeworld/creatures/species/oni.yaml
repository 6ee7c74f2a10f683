name: Oni
icon: game-icons:oni
token: { disposition: neutral }
species: Oni
traitPoints: 3
agility: -1
armorClass: A3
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
  left-horn: { name: Left horn, group: extremity, hp: 32, on: head }
  right-horn: { name: Right horn, group: extremity, hp: 32, on: head }
sturdy: true
skillPoints: { martial-arts: 25, evading: 25, mining: 100 }
threat: 4
notes: "A huge horned youkai: slow, very tough and a trained fighter. The GM plays its techniques and its head for drink."
source: http://mazeworld.net/wiki/Oni
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
  - name: Horn attack
    type: weapon
    icon: game-icons:bull-horns
    natural: true
    range: melee
    damageType: piercing
    speed: 14
    ldv: "+1"
    pain: { C1: 32, C2: 29, A1: 26, A2: 21, A3: 16, A4: 8, A5: 2 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Oni
