name: Explode
icon: game-icons:spiky-explosion
script: game.mazeworld.act("explode");
