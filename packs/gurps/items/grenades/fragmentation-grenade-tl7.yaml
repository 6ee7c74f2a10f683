name: Fragmentation grenade (TL7)
type: explosive
icon: game-icons:grenade
damage: 8d cr ex [3d]
range: 35
weight: 1
description: Its fragments fly 15 yards, so throw it from cover.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
