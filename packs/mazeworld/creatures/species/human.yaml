name: Human
icon: game-icons:person
token: { disposition: neutral }
species: Human
traitPoints: 4
threat: 3
notes: An ordinary human, with one trait point more than any other species.
source: http://mazeworld.net/wiki/Humans
carries:
  - { like: punch }
  - { like: kick }
