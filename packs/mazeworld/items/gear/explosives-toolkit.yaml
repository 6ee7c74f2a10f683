name: Explosives Toolkit
type: toolkit
icon: game-icons:toolbox
weight: 3
value: 600
description: The XTK. One use repairs a dud, or defuses a device in a single turn. A full kit has the uses that the
  house figures give it.
source: http://mazeworld.net/wiki/Explosives
estimates: [weight, value]
