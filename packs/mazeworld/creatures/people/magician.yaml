name: Magician
icon: game-icons:wizard-face
token: { disposition: neutral }
threat: 3
agility: 1
armorClass: C2
painSensitivity: 70
maxBlood: 25
blood: 25
parts:
  head: { group: head, hp: 12 }
  torso: { group: upper-body, hp: 48 }
  hips: { group: lower-body, hp: 36 }
  left-arm: { hp: 24, arm: true }
  right-arm: { hp: 24, arm: true }
  left-leg: { hp: 24, leg: true }
  right-leg: { hp: 24, leg: true }
  left-hand: { group: extremity, hp: 18, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 18, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 18, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 18, leg: true, on: right-leg }
notes: A spellcaster who fights only if provoked. Its healing spell is left to the GM.
source: http://mazeworld.net/wiki/Magician
carries:
  - name: Force bolt
    type: weapon
    icon: game-icons:plasma-bolt
    natural: true
    damageType: special
    speed: 14
    ldv: "+1"
    pain: { C1: 32, C2: 32, A1: 32, A2: 32, A3: 32, A4: 32, A5: 32 }
    description: A hit also knocks one of the target's weapons to a random Side, which the GM plays by hand.
    source: http://mazeworld.net/wiki/Magician
  - name: Fire beam
    type: weapon
    icon: game-icons:fire-ray
    natural: true
    damageType: fire
    attacks: 3
    speed: 14
    ldv: "+2"
    pain: { C1: 32, C2: 32, A1: 32, A2: 32, A3: 32, A4: 32, A5: 32 }
    source: http://mazeworld.net/wiki/Magician
  - name: Frost beam
    type: weapon
    icon: game-icons:ice-bolt
    natural: true
    damageType: special
    attacks: 3
    speed: 14
    ldv: "+1"
    pain: { C1: 26, C2: 26, A1: 26, A2: 26, A3: 26, A4: 26, A5: 26 }
    source: http://mazeworld.net/wiki/Magician
  - {
      like: light-shield,
      name: Energy shield,
      hp: 30,
      maxHp: 30,
      description: "A spell that blocks all damage until it breaks. Casting it costs 3.0 Blood, which the GM takes.",
      source: http://mazeworld.net/wiki/Magician,
      estimates: [hp, maxHp],
    }
  - { like: punch }
  - { like: kick }
