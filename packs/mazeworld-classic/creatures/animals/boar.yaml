name: Boar
icon: game-icons:boar
meat: 40
maxMeat: 40
armorClass: hardskin
blood: 12
maxBlood: 12
parts:
  head: { group: head, hp: 7 }
  body: { group: body, hp: 40 }
  left-foreleg: { hp: 13, leg: true }
  right-foreleg: { hp: 13, leg: true }
  left-hind-leg: { hp: 13, leg: true }
  right-hind-leg: { hp: 13, leg: true }
  tail: { hp: 10 }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
notes: Thick-skinned and bad-tempered.
source: Our addition. Its figures are estimated by a model.
estimates: [meat, maxMeat, armorClass, maxBlood, parts]
carries:
  - name: Tusks
    type: weapon
    icon: game-icons:boar-tusks
    natural: true
    range: melee
    damageType: piercing
    attacks: 1
    speed: 9
    ldv: "+2"
    pain: { unarmored: 30, light: 29, hardskin: 26, kevlar-2: 18, kevlar-3: 14, kevlar-4: 10, hev: 6 }
    source: Our addition. Its figures are estimated by a model.
    estimates: [attacks, speed, ldv, pain]
