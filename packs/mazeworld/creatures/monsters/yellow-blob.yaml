name: Yellow blob
icon: game-icons:acid-blob
agility: -3
maxPool: 30
pool: 30
blob: true
maxBlood: 0
blood: 0
parts: {}
weakPoints: {}
fireImmune: true
threat: 2
notes: "Acid jelly that lays living mines. Any hit but an explosion costs it 1 HP at most. It has an effect on death,
  which is left to the GM. Up to three times a turn (Initiative Speed 18) it can pay 2 HP to leave a limpet on its
  Side: a pressure mine that yellow blobs never trigger, and that gives 2 turns of chlorine. The GM plays these by
  hand."
source: http://mazeworld.net/wiki/Yellow_blob
carries:
  - name: Acid bite
    type: weapon
    icon: game-icons:acid
    natural: true
    range: melee
    damageType: special
    speed: 14
    ldv: "+2"
    pain: { C1: 11, C2: 11, A1: 11, A2: 11, A3: 11, A4: 11, A5: 11 }
    source: http://mazeworld.net/wiki/Yellow_blob
