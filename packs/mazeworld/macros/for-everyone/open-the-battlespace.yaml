name: Open the Battlespace
icon: game-icons:divided-square
script: game.mazeworld.openBattlespace();
