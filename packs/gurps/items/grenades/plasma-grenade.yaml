name: Plasma grenade
type: explosive
icon: game-icons:plasma-bolt
damage: 6d×4 burn ex
range: 35
weight: 1
description: A weapon of the far future.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
