name: Apply an effect
icon: game-icons:stopwatch
script: game.mazeworld.act("afflict");
