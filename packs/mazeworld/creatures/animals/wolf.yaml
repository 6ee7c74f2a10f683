name: Wolf
icon: game-icons:wolf-head
painSensitivity: 125
maxBlood: 8
blood: 8
parts:
  head: { group: head, hp: 4 }
  body: { group: body, hp: 28 }
  left-foreleg: { hp: 8, leg: true }
  right-foreleg: { hp: 8, leg: true }
  left-hind-leg: { hp: 8, leg: true }
  right-hind-leg: { hp: 8, leg: true }
  tail: { hp: 8 }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
threat: 1
notes: A frail, quick hunter that feels every wound.
source: http://mazeworld.net/wiki/Wolf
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
    pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 1 }
    source: http://mazeworld.net/wiki/Wolf
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 4
    speed: 5
    ldv: "-1"
    pain: { C1: 15, C2: 14, A1: 12, A2: 10, A3: 8, A4: 4, A5: 1 }
    source: http://mazeworld.net/wiki/Wolf
