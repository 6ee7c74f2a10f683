name: Kitsune
icon: game-icons:fox-head
token: { disposition: neutral }
species: Kitsune
traitPoints: 3
painSensitivity: 125
maxBlood: 16
blood: 16
parts:
  head: { group: head, hp: 8 }
  torso: { group: upper-body, hp: 32 }
  hips: { group: lower-body, hp: 24 }
  left-arm: { hp: 16, arm: true }
  right-arm: { hp: 16, arm: true }
  left-leg: { hp: 16, leg: true }
  right-leg: { hp: 16, leg: true }
  left-hand: { group: extremity, hp: 12, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 12, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 12, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 12, leg: true, on: right-leg }
  tail: { hp: 16 }
threat: 2
notes: A frail fox youkai that casts fire and frost. The GM plays its Energy shield (30 HP for 3 Blood) and its
  self-healing.
source: http://mazeworld.net/wiki/Kitsune
estimates: [strength]
carries:
  - { like: punch }
  - { like: kick }
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 4
    speed: 1
    ldv: "-1"
    pain: { C1: 10, C2: 9, A1: 8, A2: 7, A3: 5, A4: 3, A5: 1 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Kitsune
  - name: Fire beam
    type: weapon
    icon: game-icons:fire-ray
    natural: true
    damageType: fire
    attacks: 3
    speed: 14
    ldv: "+2"
    pain: { C1: 32, C2: 32, A1: 32, A2: 32, A3: 32, A4: 32, A5: 32 }
    source: http://mazeworld.net/wiki/Kitsune
  - name: Frost beam
    type: weapon
    icon: game-icons:ice-bolt
    natural: true
    damageType: special
    attacks: 3
    speed: 14
    ldv: "+1"
    pain: { C1: 26, C2: 26, A1: 26, A2: 26, A3: 26, A4: 26, A5: 26 }
    source: http://mazeworld.net/wiki/Kitsune
