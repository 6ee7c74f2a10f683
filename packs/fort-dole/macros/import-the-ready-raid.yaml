name: Import the ready raid
icon: game-icons:police-car
script: 'game.mazeworld.importFight({ rules: "fort-dole" });'
