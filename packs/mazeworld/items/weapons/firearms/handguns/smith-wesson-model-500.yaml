name: Smith & Wesson Model 500
type: weapon
icon: game-icons:revolver
calibre: .500 S&W Magnum
capacity: 5
skill: DA revolver
fireMode: double-action
dualWield: true
weight: 5
value: 1300
description: A huge revolver, with a kick to match.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/.500_Magnum"
estimates: [calibre, capacity, failure, weight, value]
