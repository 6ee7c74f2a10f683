name: Shoot
icon: game-icons:gunshot
script: game.mazeworld.act("shoot");
