name: Hakutaku
icon: game-icons:bull
token: { disposition: neutral }
species: Hakutaku
traitPoints: 3
agility: -1
armorClass: A1
painSensitivity: 90
maxBlood: 21
blood: 21
parts:
  head: { group: head, hp: 11 }
  torso: { group: upper-body, hp: 43 }
  hips: { group: lower-body, hp: 32 }
  left-arm: { hp: 21, arm: true }
  right-arm: { hp: 21, arm: true }
  left-leg: { hp: 21, leg: true }
  right-leg: { hp: 21, leg: true }
  left-hand: { group: extremity, hp: 16, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 16, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 16, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 16, leg: true, on: right-leg }
  tail: { hp: 21 }
  left-horn: { name: Left horn, group: extremity, hp: 21, on: head }
  right-horn: { name: Right horn, group: extremity, hp: 21, on: head }
threat: 3
notes: A slow, horned youkai with a thick hide. The GM plays its knowledge of mushrooms.
source: http://mazeworld.net/wiki/Hakutaku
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
    speed: 5
    pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 1 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Hakutaku
  - name: Horn charge
    type: weapon
    icon: game-icons:charging-bull
    natural: true
    range: charge
    damageType: piercing
    speed: 14
    ldv: "+2"
    pain: { C1: 40, C2: 36, A1: 32, A2: 26, A3: 20, A4: 10, A5: 2 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Hakutaku
