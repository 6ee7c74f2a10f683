name: 5.56x45mm NATO match loads
like: 5-56x45mm-nato-rounds
ir: -1
value: 12
description: "Match-grade cartridges: IR −1, at four times the price."
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=5631&oldid=5629
