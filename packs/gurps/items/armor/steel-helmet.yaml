name: Steel helmet
type: armor
icon: game-icons:brodie-helmet
dr: 4
locations: [skull]
weight: 3
description: It stops many a fragment, and none of the blast.
source: Our addition. Its figures are estimated by a model.
estimates: [dr, weight]
