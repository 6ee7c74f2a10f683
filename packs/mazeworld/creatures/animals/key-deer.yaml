name: Key deer
icon: game-icons:deer
token: { disposition: neutral }
agility: 2
painSensitivity: 160
maxBlood: 8
blood: 8
parts:
  head: { group: head, hp: 4 }
  body: { group: body, hp: 28 }
  left-foreleg: { hp: 8, leg: true }
  right-foreleg: { hp: 8, leg: true }
  left-hind-leg: { hp: 8, leg: true }
  right-hind-leg: { hp: 8, leg: true }
  left-antler: { name: Left antler, group: extremity, hp: 6, on: head }
  right-antler: { name: Right antler, group: extremity, hp: 6, on: head }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
threat: 1
notes: A small, timid deer. Only the males have antlers.
source: http://mazeworld.net/w/index.php?title=Guide:Changelog&curid=36&diff=15690&oldid=15637
carries:
  - name: Antler strike
    type: weapon
    icon: game-icons:bull-horns
    natural: true
    range: melee
    damageType: piercing
    speed: 9
    ldv: "-1"
    pain: { C1: 16, C2: 14, A1: 13, A2: 10, A3: 8, A4: 4, A5: 1 }
    source: http://mazeworld.net/w/index.php?title=Guide:Changelog&curid=36&diff=15690&oldid=15637
    estimates: [damageType, attacks, speed, ldv, pain]
  - name: Headbutt
    type: weapon
    icon: game-icons:bull-horns
    natural: true
    range: melee
    damageType: blunt
    speed: 9
    ldv: "-2"
    pain: { C1: 12, C2: 11, A1: 10, A2: 8, A3: 6, A4: 3, A5: 1 }
    source: http://mazeworld.net/w/index.php?title=Guide:Changelog&curid=36&diff=15690&oldid=15637
    estimates: [damageType, attacks, speed, ldv, pain]
  - name: Hoof strike
    type: weapon
    icon: game-icons:hoof
    natural: true
    range: melee
    damageType: blunt
    attacks: 2
    speed: 5
    ldv: "-2"
    pain: { C1: 14, C2: 13, A1: 11, A2: 9, A3: 7, A4: 4, A5: 1 }
    source: http://mazeworld.net/w/index.php?title=Guide:Changelog&curid=36&diff=15690&oldid=15637
    estimates: [damageType, attacks, speed, ldv, pain]
