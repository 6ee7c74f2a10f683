name: M34 white phosphorus
type: explosive
icon: game-icons:burning-embers
damage: 2d burn ex [1d(0.2)]
range: 25
weight: 1.5
description: Its hot fragments lodge and go on burning for a minute. The GM judges its smoke.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
