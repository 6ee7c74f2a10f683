name: Green blob
icon: game-icons:slime
agility: -3
maxPool: 30
pool: 30
blob: true
maxBlood: 0
blood: 0
parts: {}
weakPoints: {}
fireImmune: true
threat: 1
notes: Acid jelly. Any hit but an explosion costs it 1 HP at most.
source: http://mazeworld.net/wiki/Green_blob
carries:
  - name: Acid bite
    type: weapon
    icon: game-icons:acid
    natural: true
    range: melee
    damageType: special
    speed: 14
    ldv: "+2"
    pain: { C1: 7, C2: 7, A1: 7, A2: 7, A3: 7, A4: 7, A5: 7 }
    source: http://mazeworld.net/wiki/Green_blob
