name: Bear
icon: game-icons:bear-head
meat: 90
maxMeat: 90
armorClass: hardskin
blood: 30
maxBlood: 30
parts:
  head: { group: head, hp: 15 }
  body: { group: body, hp: 90 }
  left-foreleg: { hp: 30, leg: true }
  right-foreleg: { hp: 30, leg: true }
  left-hind-leg: { hp: 30, leg: true }
  right-hind-leg: { hp: 30, leg: true }
  tail: { hp: 23 }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
notes: It can outlast a small grenade.
source: Our addition. Its figures are estimated by a model.
painSensitivity: 50
token: { size: 2 }
estimates: [painSensitivity, meat, maxMeat, armorClass, maxBlood, parts]
carries:
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 9
    ldv: "+3"
    pain: { unarmored: 35, light: 34, hardskin: 31, kevlar-2: 21, kevlar-3: 17, kevlar-4: 11, hev: 7 }
    source: Our addition. Its figures are estimated by a model.
    estimates: [attacks, speed, ldv, pain]
