name: Take cover
icon: game-icons:brick-wall
script: game.mazeworld.act("take-cover");
