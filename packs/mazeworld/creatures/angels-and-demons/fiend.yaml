name: Fiend
icon: game-icons:devil-mask
threat: 2
armorClass: A2
painSensitivity: 80
parts:
  head: { group: head, hp: 10 }
  torso: { group: upper-body, hp: 40 }
  hips: { group: lower-body, hp: 30 }
  left-arm: { hp: 20, arm: true }
  right-arm: { hp: 20, arm: true }
  left-leg: { hp: 20, leg: true }
  right-leg: { hp: 20, leg: true }
  left-hand: { group: extremity, hp: 15, arm: true, on: left-arm }
  right-hand: { group: extremity, hp: 15, arm: true, on: right-arm }
  left-foot: { group: extremity, hp: 15, leg: true, on: left-leg }
  right-foot: { group: extremity, hp: 15, leg: true, on: right-leg }
  tail: { hp: 20 }
skillPoints:
  {
    semi-auto-pistol: 10,
    semi-auto-rifle: 10,
    semi-auto-shotgun: 10,
    automatic-rifle: 10,
    da-revolver: 10,
    sa-revolver: 10,
    pump-action: 10,
    bolt-action: 10,
    lever-action: 10,
    single-shot: 10,
    submachine-guns: 10,
    machine-guns: 10,
    archery: 10,
    knives: 10,
    crude-weapons: 10,
    one-handed-clubs: 10,
    two-handed-clubs: 10,
    one-handed-swords: 10,
    two-handed-swords: 10,
    axes: 10,
    staff-pole: 10,
    martial-arts: 10,
    exotic-melee: 10,
    exotic-ranged: 10,
    automatic-pistol: 10,
    whip-lash: 10,
    grenade-launchers: 10,
    rocket-launchers: 10,
    thrown: 10,
    planted: 10,
  }
notes: A demon soldier of Hell, Inc., trained in every weapon. Its kit is our guess.
source: http://mazeworld.net/wiki/Fiend
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 9
    ldv: "+1"
    pain: { C1: 40, C2: 36, A1: 32, A2: 26, A3: 20, A4: 10, A5: 2 }
    source: http://mazeworld.net/wiki/Fiend
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 5
    ldv: "+1"
    pain: { C1: 33, C2: 30, A1: 26, A2: 21, A3: 17, A4: 8, A5: 2 }
    source: http://mazeworld.net/wiki/Fiend
  - name: Fireball
    type: weapon
    icon: game-icons:fireball
    natural: true
    damageType: fire
    attacks: 3
    speed: 9
    ldv: "+2"
    pain: { C1: 25, C2: 25, A1: 25, A2: 25, A3: 25, A4: 25, A5: 25 }
    description: Each costs 1 Demonic Energy, which the GM counts.
    source: http://mazeworld.net/wiki/Fiend
  - { like: machete }
  - { like: punch }
  - { like: kick }
