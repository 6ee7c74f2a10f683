name: Human
icon: game-icons:person
token: { disposition: neutral }
notes: An ordinary, unskilled human. Threat level 3.
source: http://mazeworld.net/wiki/Humans
carries:
  - { like: punch }
  - { like: kick }
