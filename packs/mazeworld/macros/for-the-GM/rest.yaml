name: Rest
icon: game-icons:night-sleep
script: game.mazeworld.act("rest");
