name: Rest (classic)
icon: game-icons:night-sleep
script: game.mazeworld.act("rest");
