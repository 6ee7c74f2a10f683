name: Dodge
icon: game-icons:dodging
script: game.mazeworld.act("dodge");
