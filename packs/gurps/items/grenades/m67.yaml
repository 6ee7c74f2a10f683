name: M67 grenade
type: explosive
icon: game-icons:flash-grenade
damage: 9d cr ex [2d]
range: 35
weight: 0.9
description: A round steel fragmentation grenade.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
