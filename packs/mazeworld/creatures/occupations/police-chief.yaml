name: Police Chief
icon: game-icons:police-badge
threat: 3
skillPoints:
  {
    semi-auto-pistol: 25,
    semi-auto-rifle: 25,
    automatic-rifle: 25,
    da-revolver: 25,
    sa-revolver: 25,
    pump-action: 25,
    one-handed-clubs: 25,
  }
money: 300
notes: The head of the police in one town. Its weapons are our guess.
source: http://mazeworld.net/wiki/Police_Chief
estimates: [money]
carries:
  - { like: colt-python, rounds: 6, loadedWith: { like: 357-magnum-rounds, quantity: 1 } }
  - { like: 357-magnum-rounds, quantity: 12 }
  - { like: police-baton }
  - { like: cop-hat, worn: true }
  - { like: heavy-k-vest, worn: true }
  - { like: punch }
  - { like: kick }
