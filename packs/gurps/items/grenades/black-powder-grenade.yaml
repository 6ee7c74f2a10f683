name: Black powder grenade
type: explosive
icon: game-icons:unlit-bomb
damage: 3d cr ex [1d]
range: 35
weight: 1
description: An iron ball with a fuse. TL5.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
