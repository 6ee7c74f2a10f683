name: Move to a Side
icon: game-icons:run
script: game.mazeworld.act("move");
