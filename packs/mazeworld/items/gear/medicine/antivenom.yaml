name: Antivenom
type: gear
icon: game-icons:syringe
removesVenom: 10
weight: 0.1
value: 150
description: Nothing else but a hospital takes Venom out of the Blood.
source: "From the older wiki, as no current figures were found:
  http://old.mazeworld.net/w/index.php?diff=cur&oldid=5682&title=Poison"
estimates: [removesVenom, weight, value]
