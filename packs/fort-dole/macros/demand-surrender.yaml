name: Demand surrender
icon: game-icons:megaphone
script: game.mazeworld.act("demand");
