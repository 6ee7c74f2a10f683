name: Import the ready siege
icon: game-icons:time-bomb
script: 'game.mazeworld.importFight({ rules: "fort-dole", fight: 2 });'
