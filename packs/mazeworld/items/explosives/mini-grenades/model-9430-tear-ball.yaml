name: Model 9430 Tear-ball
type: explosive
icon: game-icons:poison-cloud
explosion: none
cloud: mini-tear-gas
weight: 1
value: 300
description: A small rubber ball that gives 2 turns of tear gas.
source: http://mazeworld.net/wiki/Model_9430_Tear-ball
