name: Giant killer bee
icon: game-icons:bee
agility: 2
painSensitivity: 150
maxBlood: 13
blood: 13
parts:
  head: { group: head, hp: 7 }
  thorax: { group: upper-body, hp: 29 }
  abdomen: { group: lower-body, hp: 21 }
  left-wing: { hp: 14, wing: true }
  right-wing: { hp: 14, wing: true }
  left-leg-1: { name: Left leg 1, hp: 14, leg: true }
  right-leg-1: { name: Right leg 1, hp: 14, leg: true }
  left-leg-2: { name: Left leg 2, hp: 14, leg: true }
  right-leg-2: { name: Right leg 2, hp: 14, leg: true }
  left-leg-3: { name: Left leg 3, hp: 14, leg: true }
  right-leg-3: { name: Right leg 3, hp: 14, leg: true }
weakPoints:
  left-eye: { on: head, eye: true }
  right-eye: { on: head, eye: true }
canFly: true
flying: true
threat: 2
notes: It prefers to stay in the air, where mines ignore it.
source: http://mazeworld.net/wiki/Giant_killer_bee
carries:
  - name: Poison sting
    type: weapon
    icon: game-icons:wasp-sting
    natural: true
    range: melee
    damageType: piercing
    attacks: 2
    speed: 9
    ldv: "+2"
    pain: { C1: 24, C2: 22, A1: 19, A2: 16, A3: 12, A4: 6, A5: 1 }
    venom: 2
    source: http://mazeworld.net/wiki/Giant_killer_bee
