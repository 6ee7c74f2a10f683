name: Police Officer
icon: game-icons:police-officer-head
threat: 3
skillPoints:
  {
    semi-auto-pistol: 10,
    semi-auto-rifle: 10,
    automatic-rifle: 10,
    da-revolver: 10,
    sa-revolver: 10,
    pump-action: 10,
    one-handed-clubs: 10,
  }
money: 80
notes: A patrol officer of the Maze Police. A squad has eight, and a sergeant. Its weapons are our guess.
source: http://mazeworld.net/wiki/Police_Officer
estimates: [money]
carries:
  - { like: beretta-m9, rounds: 15, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: 9x19mm-rounds, quantity: 15 }
  - { like: police-baton }
  - { like: cop-hat, worn: true }
  - { like: heavy-k-vest, worn: true }
  - { like: punch }
  - { like: kick }
