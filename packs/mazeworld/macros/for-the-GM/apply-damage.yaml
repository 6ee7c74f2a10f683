name: Apply damage
icon: game-icons:bleeding-wound
script: game.mazeworld.act("harm");
