name: Horse
icon: game-icons:horse-head
token: { disposition: neutral, size: 2 }
agility: 1
armorClass: C2
maxBlood: 25
blood: 25
parts:
  head: { group: head, hp: 12 }
  body: { group: body, hp: 84 }
  left-foreleg: { hp: 24, leg: true }
  right-foreleg: { hp: 24, leg: true }
  left-hind-leg: { hp: 24, leg: true }
  right-hind-leg: { hp: 24, leg: true }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
threat: 2
notes: Peaceful until it is provoked. Its charge must start from another Side.
source: http://mazeworld.net/wiki/Horse
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: blunt
    speed: 5
    ldv: "+1"
    pain: { C1: 27, C2: 24, A1: 22, A2: 18, A3: 14, A4: 7, A5: 1 }
    source: http://mazeworld.net/wiki/Horse
  - name: Kick
    type: weapon
    icon: game-icons:boot-kick
    natural: true
    range: melee
    damageType: blunt
    speed: 9
    pain: { C1: 38, C2: 34, A1: 30, A2: 25, A3: 19, A4: 10, A5: 2 }
    source: http://mazeworld.net/wiki/Horse
  - name: Trampling charge
    type: weapon
    icon: game-icons:hoof
    natural: true
    range: charge
    damageType: blunt
    speed: 18
    ldv: "+3"
    pain: { C1: 67, C2: 60, A1: 54, A2: 44, A3: 34, A4: 17, A5: 3 }
    source: http://mazeworld.net/wiki/Horse
