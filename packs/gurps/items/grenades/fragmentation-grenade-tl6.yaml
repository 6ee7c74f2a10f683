name: Fragmentation grenade (TL6)
type: explosive
icon: game-icons:grenade
damage: 4d cr ex [2d]
range: 35
weight: 1
description: A cast iron grenade of the world wars.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
