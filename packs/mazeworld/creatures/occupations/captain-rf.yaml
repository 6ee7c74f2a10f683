name: Captain (RF)
icon: game-icons:captain-hat-profile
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
money: 300
notes: The commander of the Regular Forces in one town. Its weapons are our guess.
source: http://mazeworld.net/wiki/Captain_(RF)
estimates: [money]
carries:
  - { like: colt-m4a1, rounds: 30, loadedWith: { like: 5-56x45mm-nato-rounds, quantity: 1 } }
  - { like: 5-56x45mm-nato-rounds, quantity: 30 }
  - { like: m67 }
  - { like: combat-knife }
  - { like: k-helmet, worn: true }
  - { like: heavy-k-vest, worn: true }
  - { like: combat-trousers, worn: true }
  - { like: combat-boots, worn: true }
  - { like: punch }
  - { like: kick }
