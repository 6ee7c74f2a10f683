name: Bronze bird
icon: game-icons:bird-claw
agility: 2
armorClass: A3
painSensitivity: 55
maxBlood: 6
blood: 6
parts:
  head: { group: head, hp: 4 }
  body: { group: body, hp: 30 }
  left-wing: { hp: 9, wing: true }
  right-wing: { hp: 9, wing: true }
  left-leg: { hp: 9, leg: true }
  right-leg: { hp: 9, leg: true }
weakPoints: {}
sturdy: true
canFly: true
threat: 4
notes: A metal-feathered flier that shoots its own plumage. It drops items when it dies.
source: http://mazeworld.net/w/index.php?title=Chat_bots&oldid=15739
carries:
  - name: Peck
    type: weapon
    icon: game-icons:eagle-head
    natural: true
    range: melee
    damageType: piercing
    speed: 5
    pain: { C1: 35, C2: 32, A1: 28, A2: 23, A3: 18, A4: 9, A5: 2 }
    source: http://mazeworld.net/w/index.php?title=Chat_bots&oldid=15739
  - name: Talon attack
    type: weapon
    icon: game-icons:bird-claw
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 3
    pain: { C1: 25, C2: 23, A1: 20, A2: 16, A3: 13, A4: 6, A5: 1 }
    source: http://mazeworld.net/w/index.php?title=Chat_bots&oldid=15739
  - name: Metal feather shot
    type: weapon
    icon: game-icons:two-feathers
    natural: true
    damageType: piercing
    attacks: 6
    speed: 9
    ldv: "+2"
    pain: { C1: 30, C2: 27, A1: 24, A2: 20, A3: 15, A4: 8, A5: 2 }
    source: http://mazeworld.net/w/index.php?title=Chat_bots&oldid=15739
