name: Undo the last card
icon: game-icons:anticlockwise-rotation
script: game.mazeworld.undo();
