name: Activist squadleader
like: guhin
icon: game-icons:wolf-head
token: { disposition: hostile }
traitPoints: 0
threat: 3
skillPoints:
  {
    semi-auto-pistol: 25,
    semi-auto-rifle: 25,
    semi-auto-shotgun: 25,
    automatic-rifle: 25,
    da-revolver: 25,
    sa-revolver: 25,
    pump-action: 25,
    bolt-action: 25,
    lever-action: 25,
    single-shot: 25,
    submachine-guns: 25,
    machine-guns: 25,
    archery: 25,
    knives: 25,
    crude-weapons: 25,
    one-handed-clubs: 25,
    two-handed-clubs: 25,
    one-handed-swords: 25,
    two-handed-swords: 25,
    axes: 25,
    staff-pole: 25,
    martial-arts: 25,
    exotic-melee: 25,
    exotic-ranged: 25,
    automatic-pistol: 25,
    whip-lash: 25,
    grenade-launchers: 25,
    rocket-launchers: 25,
    thrown: 25,
    planted: 25,
  }
money: 150
notes: It leads a squad of the Youkai Nation. Any youkai may; this one is a guhin. Its weapons are our guess.
source: http://mazeworld.net/wiki/Activist_squadleader
estimates: [strength, money]
carries:
  - { like: ak-74, rounds: 30, loadedWith: { like: 5-45x39mm-rounds, quantity: 1 } }
  - { like: 5-45x39mm-rounds, quantity: 30 }
  - { like: rgd-5 }
  - { like: activist-combat-outfit, worn: true }
  - { like: punch }
  - { like: kick }
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 3
    pain: { C1: 25, C2: 23, A1: 20, A2: 16, A3: 13, A4: 6, A5: 1 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Guhin
  - name: Claws
    type: weapon
    icon: game-icons:claw-slashes
    natural: true
    range: melee
    damageType: sharp
    attacks: 2
    speed: 1
    pain: { C1: 20, C2: 18, A1: 16, A2: 13, A3: 10, A4: 5, A5: 3 }
    usesStrength: false
    source: http://mazeworld.net/wiki/Guhin
