name: Paracetamol
type: gear
icon: game-icons:pill
relievesPain: 10
weight: 0.1
value: 25
description: A mild painkiller.
source: http://mazeworld.net/w/index.php?title=Meds&diff=6779&oldid=6778
estimates: [relievesPain, weight, value]
