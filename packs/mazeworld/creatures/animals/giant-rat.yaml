name: Giant rat
icon: game-icons:rat
token: { disposition: neutral }
threat: 1
agility: 2
painSensitivity: 150
maxBlood: 10
blood: 10
parts:
  head: { group: head, hp: 5 }
  body: { group: body, hp: 35 }
  left-foreleg: { hp: 10, leg: true }
  right-foreleg: { hp: 10, leg: true }
  left-hind-leg: { hp: 10, leg: true }
  right-hind-leg: { hp: 10, leg: true }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
notes: It flees if it can, and bites if it cannot.
source: http://mazeworld.net/w/index.php?title=Giant_rat&oldid=15680
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: piercing
    speed: 9
    ldv: "+2"
    pain: { C1: 31, C2: 28, A1: 22, A2: 17, A3: 12, A4: 6, A5: 1 }
    source: http://mazeworld.net/w/index.php?title=Giant_rat&oldid=15680
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 5
    ldv: "+1"
    pain: { C1: 16, C2: 14, A1: 11, A2: 9, A3: 6, A4: 3, A5: 1 }
    source: http://mazeworld.net/w/index.php?title=Giant_rat&oldid=15680
