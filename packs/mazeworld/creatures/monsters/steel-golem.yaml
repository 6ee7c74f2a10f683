name: Steel golem
icon: game-icons:metal-golem-head
token: { size: 2 }
agility: -3
maxPool: 80
pool: 80
poolLdv: -4
maxBlood: 0
blood: 0
parts: {}
weakPoints: {}
threat: 5
notes: A slow, heavily plated construct with a fist, a blade and a spike.
source: http://mazeworld.net/wiki/Steel_golem
carries:
  - name: Golem punch
    type: weapon
    icon: game-icons:punch
    natural: true
    range: melee
    damageType: blunt
    speed: 26
    ldv: "+3"
    pain: { C1: 53, C2: 48, A1: 42, A2: 34, A3: 27, A4: 13, A5: 3 }
    source: http://mazeworld.net/wiki/Steel_golem
  - name: Golem blade
    type: weapon
    icon: game-icons:machete
    natural: true
    range: melee
    damageType: sharp
    speed: 26
    ldv: "+5"
    pain: { C1: 49, C2: 44, A1: 39, A2: 32, A3: 25, A4: 12, A5: 2 }
    source: http://mazeworld.net/wiki/Steel_golem
  - name: Golem spike
    type: weapon
    icon: game-icons:spiked-shell
    natural: true
    range: melee
    damageType: piercing
    speed: 26
    ldv: "+7"
    pain: { C1: 44, C2: 40, A1: 35, A2: 29, A3: 22, A4: 11, A5: 2 }
    source: http://mazeworld.net/wiki/Steel_golem
