name: Explosives Toolkit
type: toolkit
icon: game-icons:toolbox
weight: 3
value: 600
description: One use repairs a dud, or defuses a charge in one turn.
source: Our addition. Its figures are estimated by a model.
estimates: [weight, value]
