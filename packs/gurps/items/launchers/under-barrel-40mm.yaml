name: Under-barrel 40mm
type: explosive
icon: game-icons:rocket
damage: 4d(10) cr ex [2d]
delivery: fired
range: 440
weight: 0.5
description: A small shaped charge. Its divisor is for the one struck alone. The quantity counts rounds.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
