name: 9x19mm lead loads
like: 9x19mm-rounds
unarmored: { limb: 1.2 }
armored: { pain: 0.5, limb: 0.5 }
value: 1
description: "Soft bullets: harder on bare flesh, and half as good against armor. The wiki halves their price."
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=5631&oldid=5629
estimates: [value]
