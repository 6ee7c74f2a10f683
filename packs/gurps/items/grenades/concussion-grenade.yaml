name: Concussion grenade
type: explosive
icon: game-icons:stun-grenade
damage: 6d cr ex
range: 35
weight: 1
description: All blast and no fragments, for use at close quarters. TL6.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
