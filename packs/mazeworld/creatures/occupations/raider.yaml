name: Raider
icon: game-icons:barbarian
threat: 3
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
money: 30
notes: A drifter who takes any drug that it finds. The wiki's raider fights only if provoked; this one has been. Its
  weapons are our guess.
source: http://mazeworld.net/wiki/Raider
estimates: [money]
carries:
  - { like: browning-citori-725, rounds: 2, loadedWith: { like: 12-gauge-lead-buckshot, quantity: 1 } }
  - { like: 12-gauge-lead-buckshot, quantity: 8 }
  - { like: machete }
  - { like: leather-jacket, worn: true }
  - { like: punch }
  - { like: kick }
