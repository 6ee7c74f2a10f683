name: New day
icon: game-icons:sunrise
script: game.mazeworld.act("new-day");
