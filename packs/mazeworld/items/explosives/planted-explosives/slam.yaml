name: SLAM
type: explosive
icon: game-icons:time-bomb
delivery: planted
modes: [command, timed, pressure, directional]
manualPriming: true
pain: 190
ldv: 2d6+17
weight: 2
value: 1200
description: "Four explosives in one: a command charge, a timed charge, a pressure mine with a chosen delay, or a
  directional mine whose blast is localized."
source: http://mazeworld.net/wiki/Explosives
estimates: [pain, ldv, weight, value]
