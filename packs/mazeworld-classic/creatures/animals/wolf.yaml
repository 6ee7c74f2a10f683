name: Wolf
icon: game-icons:wolf-head
meat: 24
maxMeat: 24
armorClass: light
blood: 8
maxBlood: 8
parts:
  head: { group: head, hp: 4 }
  body: { group: body, hp: 24 }
  left-foreleg: { hp: 8, leg: true }
  right-foreleg: { hp: 8, leg: true }
  left-hind-leg: { hp: 8, leg: true }
  right-hind-leg: { hp: 8, leg: true }
  tail: { hp: 6 }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
notes: A quick hunter. Its meat worth and Armor Class are published.
source: http://old.mazeworld.net/w/index.php?diff=16870&oldid=13473&title=Hunting
estimates: [maxBlood, parts]
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 9
    ldv: "-1"
    pain: { unarmored: 20, light: 19, hardskin: 18, kevlar-2: 12, kevlar-3: 10, kevlar-4: 6, hev: 4 }
    source: Our addition. Its figures are estimated by a model.
    estimates: [attacks, speed, ldv, pain]
