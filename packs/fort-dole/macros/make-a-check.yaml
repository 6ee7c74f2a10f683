name: Make a check
icon: game-icons:dice-twenty-faces-twenty
script: game.mazeworld.act("check");
