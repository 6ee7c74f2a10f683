name: Flak vest
type: armor
dr: 5
locations: [torso, groin]
weight: 10
description: Torso armour is what counts against a blast.
source: Our addition. Its figures are estimated by a model.
estimates: [dr, locations, weight]
