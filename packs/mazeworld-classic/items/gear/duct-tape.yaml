name: Duct tape
type: item
icon: game-icons:sticking-plaster
weight: 1
value: 20
description: With the GM's leave, it holds a charge on a creature that could not carry one.
source: http://old.mazeworld.net/wiki/Explosives_rules
estimates: [weight, value]
