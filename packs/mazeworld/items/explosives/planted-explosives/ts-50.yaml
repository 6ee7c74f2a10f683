name: TS-50
type: explosive
icon: game-icons:land-mine
delivery: planted
modes: [pressure]
pain: 115
ldv: 2d6+10
weight: 1
value: 400
description: A small plastic mine. It primes 2 turns after it is laid, then hits everyone on its Side, mostly in the
  legs and feet.
source: http://mazeworld.net/w/index.php?title=TS-50&diff=13089&oldid=5497
estimates: [pain, ldv, weight, value]
