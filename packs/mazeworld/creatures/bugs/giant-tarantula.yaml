name: Giant tarantula
icon: game-icons:long-legged-spider
agility: 3
armorClass: C2
painSensitivity: 65
maxBlood: 31
blood: 31
parts:
  thorax: { group: body, hp: 61 }
  abdomen: { group: body, hp: 46 }
  left-leg-1: { name: Left leg 1, hp: 31, leg: true }
  right-leg-1: { name: Right leg 1, hp: 31, leg: true }
  left-leg-2: { name: Left leg 2, hp: 31, leg: true }
  right-leg-2: { name: Right leg 2, hp: 31, leg: true }
  left-leg-3: { name: Left leg 3, hp: 31, leg: true }
  right-leg-3: { name: Right leg 3, hp: 31, leg: true }
  left-leg-4: { name: Left leg 4, hp: 31, leg: true }
  right-leg-4: { name: Right leg 4, hp: 31, leg: true }
  left-pedipalp: { name: Left pedipalp, group: extremity, hp: 23, on: thorax }
  right-pedipalp: { name: Right pedipalp, group: extremity, hp: 23, on: thorax }
weakPoints:
  chelicerae: { name: Chelicerae, on: thorax }
threat: 3
notes: A nimble spider with a venomous bite and no separate head.
source: http://mazeworld.net/wiki/Giant_tarantula
carries:
  - name: Poison bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    attacks: 4
    speed: 9
    ldv: "+3"
    pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 1 }
    venom: 2
    source: http://mazeworld.net/wiki/Giant_tarantula
