name: Magus magician
icon: game-icons:wizard-staff
token: { disposition: neutral }
threat: 4
agility: 1
armorClass: A1
painSensitivity: 40
maxBlood: 30
blood: 30
parts:
  head: { group: head, hp: 15 }
  torso: { group: upper-body, hp: 60 }
  hips: { group: lower-body, hp: 45 }
  left-arm: { hp: 30, arm: true }
  right-arm: { hp: 30, arm: true }
  left-leg: { hp: 30, leg: true }
  right-leg: { hp: 30, leg: true }
  left-hand: { group: extremity, hp: 23, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 23, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 23, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 23, leg: true, on: right-leg }
notes: A master of magic who fights only if provoked. Its Healing beam and Master Spark are left to the GM.
source: http://mazeworld.net/w/index.php?title=Magus_magician&oldid=11547
carries:
  - name: Force bolt
    type: weapon
    icon: game-icons:plasma-bolt
    natural: true
    damageType: special
    speed: 14
    ldv: "+2"
    pain: { C1: 37, C2: 37, A1: 37, A2: 37, A3: 37, A4: 37, A5: 37 }
    description: A hit also knocks one of the target's weapons to a random Side, which the GM plays by hand.
    source: http://mazeworld.net/w/index.php?title=Magus_magician&oldid=11547
  - name: Fire beam
    type: weapon
    icon: game-icons:fire-ray
    natural: true
    damageType: fire
    attacks: 3
    speed: 14
    ldv: "+2"
    pain: { C1: 32, C2: 32, A1: 32, A2: 32, A3: 32, A4: 32, A5: 32 }
    source: http://mazeworld.net/w/index.php?title=Magus_magician&oldid=11547
  - name: Frost beam
    type: weapon
    icon: game-icons:ice-bolt
    natural: true
    damageType: special
    attacks: 3
    speed: 14
    ldv: "+1"
    pain: { C1: 26, C2: 26, A1: 26, A2: 26, A3: 26, A4: 26, A5: 26 }
    source: http://mazeworld.net/w/index.php?title=Magus_magician&oldid=11547
  - {
      like: light-shield,
      name: Energy shield,
      hp: 30,
      maxHp: 30,
      description: "A spell that blocks all damage until it breaks. Casting it costs 3.0 Blood, which the GM takes.",
      source: http://mazeworld.net/w/index.php?title=Magus_magician&oldid=11547,
      estimates: [hp, maxHp],
    }
  - { like: punch }
  - { like: kick }
