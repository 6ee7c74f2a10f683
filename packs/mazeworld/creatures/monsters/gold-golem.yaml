name: Gold golem
icon: game-icons:golem-head
token: { size: 2 }
agility: -3
maxPool: 60
pool: 60
poolLdv: -2
maxBlood: 0
blood: 0
parts: {}
weakPoints: {}
threat: 3
notes: A slow construct that feels no Pain. It drops items when it is destroyed.
source: http://mazeworld.net/wiki/Gold_golem
carries:
  - name: Golem punch
    type: weapon
    icon: game-icons:punch
    natural: true
    range: melee
    damageType: blunt
    speed: 26
    ldv: "+3"
    pain: { C1: 44, C2: 40, A1: 35, A2: 29, A3: 22, A4: 11, A5: 2 }
    source: http://mazeworld.net/wiki/Gold_golem
