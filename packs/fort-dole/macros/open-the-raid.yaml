name: Open the Raid panel
icon: game-icons:police-badge
script: game.mazeworld.openBattlespace();
