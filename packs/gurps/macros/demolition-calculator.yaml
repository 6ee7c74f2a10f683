name: Demolition calculator
icon: game-icons:dynamite
script: game.mazeworld.openBattlespace();
