name: Heal
icon: game-icons:healing
script: game.mazeworld.act("heal");
