name: Baby dragon
icon: game-icons:dragon-head
armorClass: A2
painSensitivity: 50
maxBlood: 31
blood: 31
parts:
  head: { group: head, hp: 16 }
  body: { group: body, hp: 110 }
  left-foreleg: { hp: 31, leg: true }
  right-foreleg: { hp: 31, leg: true }
  left-hind-leg: { hp: 31, leg: true }
  right-hind-leg: { hp: 31, leg: true }
  left-wing: { hp: 31, wing: true }
  right-wing: { hp: 31, wing: true }
  tail: { hp: 31 }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
canFly: true
threat: 3
notes: Thick-scaled, hard to hurt and able to fly over mines.
source: http://mazeworld.net/wiki/Baby_dragon
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: piercing
    speed: 14
    ldv: "+1"
    pain: { C1: 29, C2: 26, A1: 23, A2: 19, A3: 15, A4: 7, A5: 1 }
    source: http://mazeworld.net/wiki/Baby_dragon
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 4
    speed: 5
    pain: { C1: 22, C2: 20, A1: 18, A2: 14, A3: 11, A4: 6, A5: 1 }
    source: http://mazeworld.net/wiki/Baby_dragon
  - name: Tail strike
    type: weapon
    icon: game-icons:reptile-tail
    natural: true
    range: melee
    damageType: blunt
    attacks: 2
    speed: 9
    ldv: "-1"
    pain: { C1: 38, C2: 34, A1: 30, A2: 25, A3: 19, A4: 10, A5: 2 }
    source: http://mazeworld.net/wiki/Baby_dragon
