name: Dahomey cow
icon: game-icons:cow
token: { disposition: neutral, size: 2 }
agility: -1
painSensitivity: 105
maxBlood: 29
blood: 29
parts:
  head: { group: head, hp: 14 }
  body: { group: body, hp: 100 }
  left-foreleg: { hp: 29, leg: true }
  right-foreleg: { hp: 29, leg: true }
  left-hind-leg: { hp: 29, leg: true }
  right-hind-leg: { hp: 29, leg: true }
  left-horn: { name: Left horn, group: extremity, hp: 21, on: head }
  right-horn: { name: Right horn, group: extremity, hp: 21, on: head }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
threat: 2
notes: A small, placid cow, kept for milk and fine meat. Its charge must start from another Side.
source: http://mazeworld.net/wiki/Dahomey_cow
carries:
  - name: Kick
    type: weapon
    icon: game-icons:boot-kick
    natural: true
    range: melee
    damageType: blunt
    speed: 9
    pain: { C1: 32, C2: 29, A1: 26, A2: 21, A3: 16, A4: 8, A5: 2 }
    source: http://mazeworld.net/wiki/Dahomey_cow
  - name: Horn attack
    type: weapon
    icon: game-icons:bull-horns
    natural: true
    range: melee
    damageType: piercing
    speed: 14
    ldv: "+2"
    pain: { C1: 32, C2: 29, A1: 26, A2: 21, A3: 16, A4: 8, A5: 2 }
    source: http://mazeworld.net/wiki/Dahomey_cow
  - name: Horn charge
    type: weapon
    icon: game-icons:bull-horns
    natural: true
    range: charge
    damageType: piercing
    speed: 14
    ldv: "+2"
    pain: { C1: 48, C2: 43, A1: 38, A2: 31, A3: 24, A4: 12, A5: 2 }
    source: http://mazeworld.net/wiki/Dahomey_cow
