name: Open the Campaign window
icon: game-icons:calendar
script: game.mazeworld.openCampaign();
