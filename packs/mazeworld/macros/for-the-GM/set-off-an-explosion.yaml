name: Set off an explosion
icon: game-icons:bright-explosion
script: game.mazeworld.act("explode");
