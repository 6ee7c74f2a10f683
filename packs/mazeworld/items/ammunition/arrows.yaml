name: Arrows
type: ammunition
icon: game-icons:broadhead-arrow
calibre: Arrow
quantity: 12
weight: 0.1
value: 10
description: Plain arrows, for any bow.
source: http://mazeworld.net/wiki/Arrow
estimates: [weight, value]
