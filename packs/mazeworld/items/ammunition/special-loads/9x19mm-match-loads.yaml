name: 9x19mm match loads
like: 9x19mm-rounds
ir: -1
value: 4
description: "Match-grade cartridges: IR −1, at four times the price."
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=5631&oldid=5629
