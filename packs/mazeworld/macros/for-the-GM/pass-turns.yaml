name: Pass turns
icon: game-icons:sands-of-time
script: game.mazeworld.act("pass");
