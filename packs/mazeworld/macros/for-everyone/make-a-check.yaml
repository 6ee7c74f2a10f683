name: Make a check
icon: game-icons:rolling-dices
script: game.mazeworld.act("check");
